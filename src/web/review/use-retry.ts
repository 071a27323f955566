import { useLayoutEffect, useState } from "preact/hooks";
import { atMostSafe } from "../../attempt/autoplay.ts";
import { historyAlong } from "../../attempt/history.ts";
import { type Line, movesOf, sharedSteps } from "../../attempt/line.ts";
import type { Move } from "../../games/move.ts";
import { LineDraft } from "../game/line-draft.ts";
import { Play } from "../game/play.ts";
import type { Subject } from "../game/subject.ts";
import type { Retrying } from "../stage/retry.tsx";
import { usePage } from "../widgets/page.ts";

/** Playing on from a position of a review. It counts for nothing, but is kept through Show me, Back and a reload. */
export function useRetry({ deal, line }: Subject) {
  const { local, notices, settings } = usePage();
  const draft = new LineDraft(local, "retry", [deal.game, deal.start, ...movesOf(line)].join(" "));
  const start = (from: Line, tried: Line): Retrying => ({
    from,
    play: new Play(
      historyAlong(tried),
      { by: "return" },
      { notices, autoPlay: () => atMostSafe(settings.value.autoPlay) },
    ),
  });

  const [retry, setRetry] = useState(() => {
    const kept = draft.read(line.start);
    return kept && start(kept.from, kept.tried);
  });
  useLayoutEffect(
    () => retry?.play.history.subscribe((history) => draft.write(retry.from, history.line)),
    [retry],
  );

  /** With a move it begins afresh. Without, it goes on with the retry that set out from there, if there is one. */
  function tryFrom(from: Line, move?: Move): void {
    const { length } = from.steps;
    const isSame = retry?.from.steps.length === length && sharedSteps(retry.from, from) === length;
    const next = isSame && !move ? retry : start(from, from);
    if (move) next.play.move(move);
    setRetry(next);
  }

  return { retry, tryFrom };
}
