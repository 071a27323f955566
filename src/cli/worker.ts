// The tasks that `eachDeal` runs on its threads.

import { playFairly } from "../coach/fair/game.ts";
import { GOLF_PLAYERS, playOut } from "../coach/golf-players.ts";
import { simpleScore } from "../coach/simple-player.ts";
import type { Variant } from "../games/position.ts";
import { deal, type SolveOptions, solve } from "../index.ts";
import { type Result, solveTimed } from "./result.ts";

export const STRATEGIES = [...GOLF_PLAYERS, "perfect", "fair"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export function solveDeal(task: { number: number; game: Variant; options: SolveOptions }): Result {
  return solveTimed(deal(task.game, task.number), task.number, task.options);
}

/** The cards that a strategy leaves in one deal of a game with a par. */
export function playDeal({
  number,
  game,
  strategy,
}: {
  number: number;
  game: Variant;
  strategy: Exclude<Strategy, "fair">;
}): number {
  const start = deal(game, number);
  if (strategy !== "perfect") return playOut(start, strategy);
  const { par } = solve(start, { timeout: Infinity, line: false });
  if (par === undefined) throw new Error(`The solver found no par for ${game} deal ${number}`);
  return par;
}

/** The cards that the fair player leaves in one deal, and those that the simple player does. */
export function playDealFairly({ number, game }: { number: number; game: Variant }) {
  const start = deal(game, number);
  return { fair: playFairly(start).score, simple: simpleScore(start) };
}
