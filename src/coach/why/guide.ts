import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { solve } from "../../solver/solve.ts";
import { betterRoute } from "../better.ts";
import { answer } from "../inquiry.ts";
import { arrival, routeOf } from "../route.ts";
import type { Misstep } from "./facts.ts";

export interface MoveToExplain {
  readonly from: Position;
  readonly move: Move;
  readonly better?: Move;
}

const GUIDE_BUDGET = { nodes: 60_000, memoryBytes: 8 * 2 ** 20 };

/** A solution that only guides the choice among true things to say, and so is not worth a long search. */
export const guide = (position: Position) => solve(position, GUIDE_BUDGET);

export function withBestLine(mistake: MoveToExplain): Misstep {
  const { from, better } = mistake;
  const found = answer(betterRoute(mistake, guide(from).moves), guide);
  if (!better || found.length === 0 || found[0]?.move === better)
    return { ...mistake, better: better ?? found[0]?.move, best: found };
  // The story must be about the move that is shown as better.
  const { moves } = guide(arrival({ from, move: better }));
  return { ...mistake, best: routeOf(from, moves.length > 0 ? [better, ...moves] : []) };
}
