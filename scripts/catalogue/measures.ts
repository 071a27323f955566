import type { GameId } from "../../src/games/position.ts";
import { solve } from "../../src/solver/solve.ts";
import { difficulty } from "./difficulty.ts";
import { cached } from "./files.ts";

/** A node budget, unlike a time limit, gives the same verdicts on every machine. */
export function outcomes(game: GameId, nodes: number) {
  return cached(game, `solved-${nodes}`, (position) => {
    const { verdict, par } = solve(position, { nodes });
    return { verdict, par };
  });
}

export function difficulties(game: GameId) {
  return cached(game, "difficulty", difficulty);
}

/** The value that this fraction of the values do not pass. */
export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1] as number;
}
