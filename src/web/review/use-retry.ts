import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { atMostSafe } from "../../attempt/autoplay.ts";
import { historyAlong, historyOf } from "../../attempt/history.ts";
import { type Line, movesOf, sharedSteps, truncate } from "../../attempt/line.ts";
import { parseLog, writeLog } from "../../attempt/log-text.ts";
import { OpenhandError } from "../../error.ts";
import type { Move } from "../../games/move.ts";
import { Play } from "../game/play.ts";
import type { Subject } from "../game/subject.ts";
import { usePage } from "../widgets/page.ts";

const KEY = "openhand:draft:retry";

/** The latest retry of all: the review that it belongs to, its whole line, and the step at which it set out. */
const draftShape = v.object({ review: v.string(), log: v.string(), from: v.number() });

export interface Retrying {
  readonly from: Line;
  readonly play: Play;
}

/** Playing on from a position of a review. It counts for nothing, but is kept through Show me, Back and a reload. */
export function useRetry({ deal, line }: Subject) {
  const { local, notices, settings } = usePage();
  const review = [deal.game, deal.start, ...movesOf(line)].join(" ");
  const start = (from: Line, tried: Line): Retrying => ({
    from,
    play: new Play(
      historyAlong(tried),
      { by: "return" },
      { notices, autoPlay: () => atMostSafe(settings.value.autoPlay) },
    ),
  });

  function restore(): Retrying | undefined {
    const draft = local.read(KEY);
    if (!v.is(draftShape, draft) || draft.review !== review) return undefined;
    try {
      const tried = historyOf(line.start, parseLog(draft.log)).line;
      return start(truncate(tried, draft.from), tried);
    } catch (error) {
      if (error instanceof OpenhandError) return undefined;
      throw error;
    }
  }

  const [retry, setRetry] = useState(restore);
  useLayoutEffect(
    () =>
      retry?.play.history.subscribe((history) => {
        const log = writeLog(
          history.line.steps.map(({ move, by }) => ({ type: "move", move, by, clock: 0 })),
        );
        local.write(KEY, { review, log, from: retry.from.steps.length });
      }),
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
