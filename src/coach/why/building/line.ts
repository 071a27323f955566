// The moves of the best line that show what a mistake gave up.

import type { Card } from "../../../cards/card.ts";
import { isColumn, type Position } from "../../../games/position.ts";
import { cardOf, goesHome, type Leg, type Route } from "../../route.ts";
import { cardsUnder } from "../layout.ts";
import {
  consequences,
  groundwork,
  placeFilled,
  placeFreed,
  runsMoveFreely,
  sourceOf,
  turnsUpCard,
} from "./dependence.ts";

/** How many moves a reader can follow after the better one. */
export const MOST_STEPS = 7;

/** The same for a whole plan, which is harder to follow where it takes cards that are not on the table. */
export const mostSteps = (position: Position) => (runsMoveFreely(position) ? 5 : MOST_STEPS);

/** A gain that takes more moves than this is not what the first of them is for. */
export const FAR = 24;

/** Whether a leg wins what any player is after: an empty place, or a card turned up. */
export const isGain = (leg: Leg) => !!placeFreed(leg) || turnsUpCard(leg);

/**
 * The first leg of a route, or that follows from it, to send home a card that lay under the first, or to win something.
 * A place that can be had in any case shows nothing, unless it is one that the route filled.
 */
export function payoffIn(route: Route, isRuledOut: (leg: Leg) => boolean): Leg | undefined {
  const [first] = route as [Leg];
  const buried = isColumn(sourceOf(first) ?? "") ? cardsUnder(first.from, cardOf(first) as Card) : [];
  const chain = consequences(route.slice(0, FAR));
  if (runsMoveFreely(first.from)) return chain.find(turnsUpCard);
  const isWonBack = (leg: Leg) => chain.some((other) => placeFilled(other) && cardOf(other) === cardOf(leg));
  return chain.find((leg) =>
    isGain(leg) ? isRuledOut(leg) || isWonBack(leg) : goesHome(leg) && buried.includes(cardOf(leg) as Card),
  );
}

/** Some legs of a route, with all that they depend on. */
export function withGroundwork(route: Route, legs: Route): Route {
  const needed = legs.flatMap((leg) => groundwork(route, leg));
  return route.filter((leg) => needed.includes(leg));
}
