import { arrival, cardOf, type Leg } from "../../src/coach/route.ts";
import { shapeOf } from "../../src/coach/shape.ts";
import { moveOf, type Target } from "../../src/games/move.ts";
import { isFoundation, type Position, pileOf } from "../../src/games/position.ts";
import { refusal } from "../../src/games/referee.ts";
import type { Verdict } from "../../src/solver/search.ts";
import { solve } from "../../src/solver/solve.ts";

/** A node budget gives the same puzzles on every machine. A small one keeps to those that the page judges at once. */
export const BUDGET = { nodes: 1500, memoryBytes: 8 * 2 ** 20 };

export type Verdicts = (position: Position) => Verdict;

/** Solves positions that play alike only once. */
export function rememberedVerdicts(nodes = BUDGET.nodes): Verdicts {
  const known = new Map<string, Verdict>();
  return (position) => {
    const shape = shapeOf(position);
    if (!known.has(shape)) known.set(shape, solve(position, { ...BUDGET, nodes, line: false }).verdict);
    return known.get(shape) as Verdict;
  };
}

/** Whether the card may go straight back, so that the move is seen to lose nothing. */
export function isReversible(leg: Leg): boolean {
  const card = cardOf(leg);
  if (!card) return false;
  const source = pileOf(leg.from, card);
  return !refusal(arrival(leg), moveOf(card, isFoundation(source) ? "f" : (source as Target)));
}
