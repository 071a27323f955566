import type { Position } from "../games/position.ts";
import { positionKey } from "../games/referee.ts";
import type { Leg, Route } from "./route.ts";

/** The way on from one position. */
export interface Signpost {
  readonly leg: Leg;
  readonly next: Signpost | undefined;
  readonly movesLeft: number;
  /** The score at the end of the way: 0 except in Golf. */
  readonly best: number;
}

/** A signpost for every position on every route found so far, so that Undo lands on the plan too. */
export type Plan = ReadonlyMap<string, Signpost>;

// The two Klondikes have the same piles.
const keyOf = (position: Position) => position.game + positionKey(position);

export function signpostAt(plan: Plan, position: Position): Signpost | undefined {
  return plan.get(keyOf(position));
}

/** Each position keeps its shortest known way on, which also cuts any loop out of the route. */
export function withRoute(plan: Plan, route: Route, best: number): Plan {
  const merged = new Map(plan);
  let next: Signpost | undefined;
  for (const leg of route.toReversed()) {
    const key = keyOf(leg.from);
    const known = merged.get(key);
    const movesLeft = (next?.movesLeft ?? 0) + 1;
    next = known && known.movesLeft <= movesLeft ? known : { leg, next, movesLeft, best };
    merged.set(key, next);
  }
  return merged;
}

export function routeFrom(signpost: Signpost | undefined): Route {
  const route: Leg[] = [];
  for (let at = signpost; at; at = at.next) route.push(at.leg);
  return route;
}
