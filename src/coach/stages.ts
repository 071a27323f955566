import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { gameOf } from "../games/registry.ts";
import { buildingAccounts } from "./goals/building.ts";
import { pairingAccounts, runAccounts } from "./goals/clearing.ts";
import type { Accounts, Goal } from "./goals/goal.ts";
import { goesHome, isSafe, type Leg, type Route, routeOf } from "./route.ts";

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
const STAGE_COST = 1;
/** Charged for parting a move from the safe cards that automatic play sends home after it. */
const PARTING_COST = 6;

const COMFORTABLE_SIZE = 5;
const LARGEST_SIZE = 10;
const OVERSIZE_COST = 0.75;

/** What a move adds to a stage's size: the thought that it takes. */
function sizeOf(leg: Leg): number {
  if (isSafe(leg)) return 0.2;
  return leg.move === "draw" || goesHome(leg) ? 0.4 : 1;
}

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
  // A run of cards to the tray is never cut.
  const largest = gameOf(start).family === "run" ? Infinity : LARGEST_SIZE;
  const sizes = route.map(sizeOf);
  const finishFrom = route.findLastIndex((leg) => leg.move !== "draw" && !goesHome(leg)) + 1;
  const tellings: (Telling | undefined)[] = [{ stages: [], cost: 0 }];
  for (let to = 1; to <= route.length; to++) {
    const next = route[to];
    const fixedCost = STAGE_COST + (next && to < finishFrom && isSafe(next) ? PARTING_COST : 0);
    for (let from = to - 1, size = 0; from >= 0; from--) {
      // The finish needs no thought, however long it is.
      if (next || from < finishFrom) size += sizes[from] as number;
      if (size > largest) break;
      const before = tellings[from];
      const cost =
        (before?.cost ?? Infinity) + fixedCost + Math.max(0, size - COMFORTABLE_SIZE) * OVERSIZE_COST;
      const toBeat = () => tellings[to]?.cost ?? Infinity;
      if (!before || cost >= toBeat()) continue;
      for (const { goal, weakness } of accounts(from, to)) {
        if (cost + weakness < toBeat())
          tellings[to] = { stages: [...before.stages, { goal, from, to }], cost: cost + weakness };
      }
    }
  }
  return [...(tellings[route.length] as Telling).stages];
}

/** A line told in stages, which cover it from its first move to its last. The moves must be legal. */
export function stagesOf(start: Position, moves: readonly Move[]): Stage[] {
  return stagesAlong(routeOf(start, moves));
}
