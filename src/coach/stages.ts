import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { gameOf } from "../games/registry.ts";
import { buildingAccounts } from "./goals/building.ts";
import { pairingAccounts, runAccounts } from "./goals/clearing.ts";
import type { Accounts, Goal } from "./goals/goal.ts";
import { spiderAccounts } from "./goals/spider.ts";
import { goesHome, isSafe, type Leg, type Route, routeOf } from "./route.ts";

export { describeGoal, type Goal } from "./goals/goal.ts";

/** The moves of a line from `from` up to, but not including, `to`, and what they are for. */
export interface Stage {
  readonly goal: Goal;
  readonly from: number;
  readonly to: number;
}

/** The best way to tell a line's moves up to `to`. Its cost is in the units of an account's weakness. */
interface Telling {
  readonly to: number;
  readonly stages: readonly Stage[];
  readonly cost: number;
}

/** Charged for each stage, so that two are told as one unless each has a good goal of its own. */
const STAGE_COST = 1;

// A stage's size is the thought that its moves take.
const COMFORTABLE_SIZE = 5;
const LARGEST_SIZE = 9;
const OVERSIZE_COST = 0.75;

/** The goal of the last stage before the finish may be one of the finish's first cards. */
const MOST_BORROWED_FROM_FINISH = 3;

function sizeOf(leg: Leg): number {
  if (isSafe(leg)) return 0.2;
  return leg.move === "draw" || goesHome(leg) ? 0.4 : 1;
}

/** Where a stage may end: never between a move and the safe cards that automatic play sends home after it. */
function stageEnds(route: Route, finishFrom: number): number[] {
  const mayOpenStage = (leg: Leg, index: number) =>
    index < finishFrom ? !isSafe(leg) : index <= finishFrom + MOST_BORROWED_FROM_FINISH;
  return [
    ...route.flatMap((leg, index) => (index > 0 && mayOpenStage(leg, index) ? index : [])),
    route.length,
  ];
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
    case "spider":
      return spiderAccounts(route);
  }
}

/** Of all the ways to cut a route into stages with true goals, the one whose goals account for it best. */
export function stagesAlong(route: Route): Stage[] {
  const start = route[0]?.from;
  if (!start) return [];
  const accounts = accountsOf(start, route);
  const { family } = gameOf(start);
  const finishFrom =
    family === "building"
      ? route.findLastIndex((leg) => leg.move !== "draw" && !goesHome(leg)) + 1
      : route.length;
  // The finish needs no thought, however long it is.
  const sizes = route.slice(0, finishFrom).map(sizeOf);
  const tellings: Telling[] = [{ to: 0, stages: [], cost: 0 }];
  for (const to of stageEnds(route, finishFrom)) {
    let best: Telling | undefined;
    for (const { to: from, stages, cost: before } of tellings.toReversed()) {
      const size = sizes.slice(from, to).reduce((sum, one) => sum + one, 0);
      // A run of cards to the tray is never cut, and keeps its draws.
      if (best && size > LARGEST_SIZE && family !== "run") break;
      const leastCost = before + STAGE_COST + Math.max(0, size - COMFORTABLE_SIZE) * OVERSIZE_COST;
      if (best && leastCost >= best.cost) continue;
      for (const { goal, weakness } of accounts(from, to)) {
        const cost = leastCost + weakness;
        if (!best || cost < best.cost) best = { to, stages: [...stages, { goal, from, to }], cost };
      }
    }
    if (best) tellings.push(best);
  }
  return [...(tellings.at(-1) as Telling).stages];
}

/** A line told in stages, which cover it from its first move to its last. The moves must be legal. */
export function stagesOf(start: Position, moves: readonly Move[]): Stage[] {
  return stagesAlong(routeOf(start, moves));
}
