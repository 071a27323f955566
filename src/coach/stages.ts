import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { gameOf } from "../games/registry.ts";
import { buildingAccounts } from "./goals/building.ts";
import { pairingAccounts, runAccounts } from "./goals/clearing.ts";
import type { Accounts, Goal } from "./goals/goal.ts";
import { goesHome, isSafe, type Route, routeOf } from "./route.ts";

export { describeGoal, type Goal } from "./goals/goal.ts";

/** The moves of a line from `from` up to, but not including, `to`, and what they are for. */
export interface Stage {
  readonly goal: Goal;
  readonly from: number;
  readonly to: number;
}

/** The best way to tell a line's first so many moves. Its cost is in the units of an account's weakness. */
interface Telling {
  readonly stages: readonly Stage[];
  readonly cost: number;
}

/** Charged for each stage, so that two are told as one unless each has a good goal of its own. */
const STAGE_COST = 2;
/** Charged for parting a move from the safe cards that automatic play sends home after it. */
const PARTING_COST = 2;

/** A stage's size is its moves, of which a draw or a move home takes less thought than the rest. */
const EASY_MOVE = 0.4;
const COMFORTABLE_SIZE = 6;
const OVERSIZE_COST = 0.75;
/** No stage is longer, unless it is one run of cards or the finish. */
const MOST_MOVES = 16;

function accountsOf(start: Position, route: Route): Accounts {
  const game = gameOf(start);
  switch (game.family) {
    case "building":
      return buildingAccounts(game, route);
    case "run":
      return runAccounts(route);
    case "pairing":
      return pairingAccounts(game, route);
  }
}

/** Of all the ways to cut a route into stages with true goals, the one whose goals account for it best. */
export function stagesAlong(route: Route): Stage[] {
  const start = route[0]?.from;
  if (!start) return [];
  const accounts = accountsOf(start, route);
  const isRunGame = gameOf(start).family === "run";
  const sizes = route.map((leg) => (leg.move === "draw" || goesHome(leg) ? EASY_MOVE : 1));
  const finishFrom = sizes.lastIndexOf(1) + 1;
  const best: (Telling | undefined)[] = [{ stages: [], cost: 0 }];
  for (let to = 1; to <= route.length; to++) {
    const next = route[to];
    const parting = next && to < finishFrom && isSafe(next) ? PARTING_COST : 0;
    for (let from = to - 1, size = 0; from >= 0; from--) {
      const isFinish = !next && from >= finishFrom;
      if (to - from > MOST_MOVES && !isFinish && !isRunGame) break;
      size += sizes[from] as number;
      const before = best[from];
      if (!before) continue;
      for (const { goal, weakness } of accounts(from, to)) {
        const oversize = goal.kind === "finish" ? 0 : Math.max(0, size - COMFORTABLE_SIZE) * OVERSIZE_COST;
        const cost = before.cost + STAGE_COST + weakness + oversize + parting;
        if (cost < (best[to]?.cost ?? Infinity))
          best[to] = { stages: [...before.stages, { goal, from, to }], cost };
      }
    }
  }
  return [...(best[route.length] as Telling).stages];
}

/** A line told in stages, which cover it from its first move to its last. The moves must be legal. */
export function stagesOf(start: Position, moves: readonly Move[]): Stage[] {
  return stagesAlong(routeOf(start, moves));
}
