import type { Variant } from "../../src/games/position.ts";
import { mix } from "../../src/solver/bits.ts";
import { solve } from "../../src/solver/solve.ts";
import { difficulty, seededRandom } from "./difficulty.ts";
import { cached } from "./files.ts";

const USES = ["grading", "gentle", "check"] as const;

/** Each use of a deal has luck of its own, so that a check never repeats the tries that chose the deal. */
export function randomFor(use: (typeof USES)[number], deal: number): () => number {
  return seededRandom(mix(USES.length * deal + USES.indexOf(use)) >>> 2 || 1);
}

/** A node budget, unlike a time limit, gives the same verdicts on every machine. */
export function outcomes(game: Variant, nodes: number) {
  return cached(game, `solved-${nodes}`, (position) => {
    const { verdict, par } = solve(position, { nodes, line: false });
    return { verdict, par };
  });
}

export function difficulties(game: Variant) {
  return cached(game, "difficulty", difficulty);
}

/** The value that this fraction of the values do not pass. */
export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1] as number;
}

/** The mean of every value, and its 95% margin. One deal's values are alike, so the margin goes by deals. */
export function meanOverDeals(deals: readonly (readonly number[])[]) {
  const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
  const values = deals.flat();
  const mean = sum(values) / values.length;
  const squares = sum(deals.map((ofDeal) => (sum(ofDeal) - mean * ofDeal.length) ** 2));
  return { mean, margin: (1.96 * Math.sqrt(squares)) / values.length };
}
