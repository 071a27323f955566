import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { endOf } from "../../attempt/line.ts";
import { isWon } from "../../games/referee.ts";
import type { Play } from "../game/play.ts";
import { landingTime } from "../table/use-motion.ts";
import { animationPace } from "../widgets/appearance.ts";
import { usePage } from "../widgets/page.ts";

const FADE_MS = 260;
const APPLAUSE_MS = 1100;

/** A tap meant for the last card, or to skip the celebration, must not press a button that has just appeared. */
const SETTLING_MS = 450;

/** Brings the end screen in once the last cards have landed, and gives it the focus at once. */
export function useEntrance(play: Play) {
  const pace = animationPace(usePage().settings);
  const [history, arrival] = [play.history.value, play.arrival.value];
  const ref = useRef<HTMLElement>(null);
  const followsMove = arrival.by === "play" && !history.givenUp;
  const [isSettled, setSettled] = useState(!followsMove);
  useLayoutEffect(() => {
    const screen = ref.current as HTMLElement;
    const applause = isWon(endOf(history.line)) ? APPLAUSE_MS * pace : 0;
    const delay = followsMove ? landingTime(arrival, pace) + applause : 0;
    const timing = {
      delay,
      duration: FADE_MS * pace,
      easing: "ease-out",
      fill: "backwards",
    } as const;
    screen.animate({ opacity: [0, 1], scale: [0.94, 1] }, timing).onfinish = () =>
      setTimeout(() => setSettled(true), SETTLING_MS);
    screen.focus({ preventScroll: true });
  }, []);
  return { ref, isSettled };
}
