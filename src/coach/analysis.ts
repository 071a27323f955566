import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { legalMoves } from "../games/referee.ts";
import type { Verdict } from "../solver/search.ts";
import { ask, type Finding, findingsByPosition, isSettled, outlookOf, settle } from "./findings.ts";
import type { Inquiry } from "./inquiry.ts";
import { arrival, canBeUndone, isSafe } from "./route.ts";
import { shapeOf } from "./shape.ts";

export interface Judgement {
  readonly verdict: Verdict;
  /** Golf only, once proved: the best score still possible. */
  readonly par?: number;
}

export interface JudgedMove extends Judgement {
  readonly move: Move;
}

export interface Analysis extends Judgement {
  /** Every legal move, with the judgement of the position after it. */
  readonly moves: readonly JudgedMove[];
}

function judgementOf(finding: Finding): Judgement {
  const { verdict, best } = outlookOf(finding);
  return best === undefined ? { verdict } : { verdict, par: best };
}

/**
 * Judges a position and every legal move. Alike moves share one question, a safe move or one that can be
 * undone takes none, and a lost position needs no more.
 */
export function* analyze(position: Position): Inquiry<Analysis> {
  const findingAt = findingsByPosition(shapeOf);
  const before = findingAt(position);
  yield* settle([before]);
  const options = legalMoves(position).map((move) => {
    const leg = { from: position, move };
    const after = findingAt(arrival(leg));
    after.low = Math.max(after.low, before.low);
    if (after.high > before.high && (isSafe(leg) || canBeUndone(leg))) after.high = before.high;
    return { move, after };
  });
  for (const { after } of options) {
    if (!isSettled(after)) yield* ask(after);
    before.high = Math.min(before.high, after.high);
  }
  // What the solver could not tell of the position, its moves may have told.
  if (!isSettled(before)) before.low = Math.min(before.high, ...options.map(({ after }) => after.low));
  return {
    ...judgementOf(before),
    moves: options.map(({ move, after }) => ({ move, ...judgementOf(after) })),
  };
}
