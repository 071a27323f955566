import type { Move } from "../games/move.ts";
import { refusal } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import {
  arrival,
  cardOf,
  isSafe,
  type Leg,
  parentOf,
  type Route,
  retrace,
  routeOf,
  withoutLeg,
} from "./route.ts";
import { consequences, firstConflict } from "./why/dependence.ts";

/** How far into a solution to look for a move that could be made at once. */
const HORIZON = 12;

/** The legs that teach most come first: the one that the mistake ruled out, those that lead to it, then the same card's. */
function byLesson(mistake: Leg, route: Route): Leg[] {
  const near = route.slice(0, HORIZON);
  const conflict = firstConflict(mistake, route);
  const leadsToConflict = (_: Leg, index: number) =>
    conflict && consequences(route.slice(index, route.indexOf(conflict) + 1)).includes(conflict);
  const ranked = [
    ...near.filter((leg) => leg === conflict),
    ...near.filter(leadsToConflict),
    ...near.filter((leg) => cardOf(leg) === cardOf(mistake)),
    ...near,
  ];
  return [...new Set(ranked)];
}

/**
 * A solution, beginning with the move to show in place of a mistake. A solution often opens with a draw or a
 * safe card, which teaches nothing, so a real choice is brought forward when the win survives that.
 */
export function betterRoute(mistake: Leg, solution: readonly Move[]): Route {
  const { from } = mistake;
  const route = routeOf(from, solution);
  if (gameOf(from).family !== "building") return route;
  for (const later of byLesson(mistake, route)) {
    const leg = { from, move: later.move };
    if (leg.move === "draw" || parentOf(leg) !== parentOf(later) || refusal(from, leg.move) || isSafe(leg))
      continue;
    const rest = retrace(arrival(leg), withoutLeg(route, leg));
    if (rest) return [leg, ...rest];
  }
  return route;
}
