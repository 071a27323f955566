import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { endOf } from "../../attempt/line.ts";
import { isWon } from "../../games/referee.ts";
import type { Session } from "../play/session.ts";
import { animationPace } from "../storage/settings.ts";
import { landingTime } from "../table/use-motion.ts";

const FADE_MS = 260;
const APPLAUSE_MS = 1100;

/** A tap meant for the last card, or to skip the celebration, must not press a button that has just appeared. */
const SETTLING_MS = 450;

/** Brings the end screen in once the last cards have landed, and gives it the focus at once. */
export function useEntrance({ history, arrival }: Session) {
  const ref = useRef<HTMLElement>(null);
  const followsMove = arrival.by === "play" && !history.givenUp;
  const [isSettled, setSettled] = useState(!followsMove);
  useLayoutEffect(() => {
    const screen = ref.current as HTMLElement;
    const applause = isWon(endOf(history.line)) ? APPLAUSE_MS * animationPace() : 0;
    const delay = followsMove ? landingTime(arrival) + applause : 0;
    const timing = {
      delay,
      duration: FADE_MS * animationPace(),
      easing: "ease-out",
      fill: "backwards",
    } as const;
    screen.animate({ opacity: [0, 1], scale: [0.94, 1] }, timing).onfinish = () =>
      setTimeout(() => setSettled(true), SETTLING_MS);
    screen.focus({ preventScroll: true });
  }, []);
  return { ref, isSettled };
}
