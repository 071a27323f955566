import { fallibleGame } from "../../scripts/catalogue/difficulty.ts";
import { extend, type Line, positionAt } from "../../src/attempt/line.ts";
import { answer } from "../../src/coach/inquiry.ts";
import { type Mistake, review } from "../../src/coach/review.ts";
import type { Position, Variant } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { solve } from "../../src/solver/solve.ts";

/** Far from the deals that the explanations were tuned on. */
export const UNTUNED_DEAL = 1_600_000_001;

/** For each position of a review. A count, so that every machine finds the same mistakes. */
const NODES = 300_000;

export interface PlayedMistake extends Mistake {
  readonly from: Position;
  readonly position: Position;
}

/** The mistakes that a review finds when the fallible player of the catalogue tries a deal, seeded by its number. */
export function mistakesIn(game: Variant, deal: number, nodes = NODES): PlayedMistake[] {
  const start = dealPosition(game, deal);
  const line = fallibleGame(start, deal).reduce<Line>((line, move) => extend(line, move, "player"), {
    start,
    steps: [],
  });
  const { mistakes } = answer(review(line), (position, { line }) => solve(position, { nodes, line }));
  return mistakes.map((mistake) => ({
    ...mistake,
    from: positionAt(line, mistake.index - 1),
    position: positionAt(line, mistake.index),
  }));
}
