import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { legalMoves, status } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import type { Verdict } from "../solver/search.ts";
import { askForLine, type Finding, findingsByPosition, isSettled, outlookOf, settle } from "./findings.ts";
import type { Inquiry } from "./inquiry.ts";
import { arrival, isSafe, type Leg, type Route, retrace, routeOf, withoutLeg } from "./route.ts";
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

export function canBeUndone(leg: Leg): boolean {
  const from = arrival(leg);
  return legalMoves(from).some((move) => shapeOf(arrival({ from, move })) === shapeOf(leg.from));
}

/** Whether a move is seen to lose nothing without a search. `best` is the solver's route from before it. */
function keepsBest(leg: Leg, best: Route): boolean {
  if (leg.move === best[0]?.move) return true;
  if (gameOf(leg.from).family !== "building") return false;
  return isSafe(leg) || canBeUndone(leg) || retrace(arrival(leg), withoutLeg(best, leg)) !== undefined;
}

/** Judges a position and every legal move. Alike moves share one question, and a lost position needs no more. */
export function* analyze(position: Position): Inquiry<Analysis> {
  const findingAt = findingsByPosition(shapeOf);
  const before = findingAt(position);
  const best = routeOf(position, status(position) === "playing" ? yield* askForLine(before) : []);
  yield* settle([before]);
  const options = legalMoves(position).map((move) => {
    const leg = { from: position, move };
    const after = findingAt(arrival(leg));
    if (keepsBest(leg, best)) after.high = Math.min(after.high, before.high);
    return { move, after };
  });
  for (const { after } of options) yield* settle([before, after]);
  // What the solver could not tell of the position, its moves may have told.
  if (!isSettled(before)) before.low = Math.min(before.high, ...options.map(({ after }) => after.low));
  return {
    ...judgementOf(before),
    moves: options.map(({ move, after }) => ({ move, ...judgementOf(after) })),
  };
}
