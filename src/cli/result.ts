import type { Variant } from "../games/position.ts";
import { gameFor, variantOf } from "../games/registry.ts";
import { type Move, type Position, type SolveOptions, solve, type Verdict } from "../index.ts";

/** What `solve --json` prints, and each line of `census --jsonl`. */
export interface Result {
  readonly game: Variant;
  readonly deal: number | null;
  readonly verdict: Verdict;
  readonly moves: readonly Move[];
  readonly nodes: number;
  readonly ms: number;
  readonly par?: number | null;
}

/** In a game with a par, the JSON always has one, which is null when the solver ran out first. */
export function parField(game: Variant, par: number | undefined) {
  return gameFor(game).hasPar ? { par: par ?? null } : {};
}

export function solveTimed(position: Position, deal: number | null, options: SolveOptions): Result {
  const started = performance.now();
  const { verdict, moves, nodes, par } = solve(position, options);
  const ms = Math.round((performance.now() - started) * 100) / 100;
  const game = variantOf(position);
  return { game, deal, verdict, moves, nodes, ms, ...parField(game, par) };
}
