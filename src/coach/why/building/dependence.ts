import { type Card, rankOf, suitOf } from "../../../cards/card.ts";
import { targetOf } from "../../../games/move.ts";
import {
  foundationOf,
  isCell,
  isColumn,
  isFoundation,
  type PileName,
  type Position,
  pileOf,
  topCard,
} from "../../../games/position.ts";
import { refusal } from "../../../games/referee.ts";
import { gameOf } from "../../../games/registry.ts";
import { arrival, cardOf, goesHome, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import { cardsUnder } from "../layout.ts";
import type { Place } from "./facts.ts";

// How the moves of a building game bear on each other.

export function sourceOf(leg: Leg): PileName | undefined {
  const card = cardOf(leg);
  return card && pileOf(leg.from, card);
}

export function uncoveredBy(leg: Leg): Card | undefined {
  const card = cardOf(leg);
  return card && !isFoundation(pileOf(leg.from, card)) ? cardsUnder(leg.from, card).at(-1) : undefined;
}

/** The kind of empty place that a move fills. */
export function placeFilled(leg: Leg): "space" | "cell" | undefined {
  if (leg.move === "draw" || parentOf(leg)) return undefined;
  const target = targetOf(leg.move);
  return isCell(target) ? "cell" : isColumn(target) ? "space" : undefined;
}

export function destinationOf(leg: Leg): Place | undefined {
  return goesHome(leg) ? "home" : (parentOf(leg) ?? placeFilled(leg));
}

export function emptiesColumn(leg: Leg): boolean {
  return isColumn(sourceOf(leg) ?? "") && !uncoveredBy(leg) && placeFilled(leg) !== "space";
}

/** The kind of empty place that a move wins, without filling another. */
export function placeFreed(leg: Leg): "space" | "cell" | undefined {
  if (placeFilled(leg)) return undefined;
  return emptiesColumn(leg) ? "space" : isCell(sourceOf(leg) ?? "") ? "cell" : undefined;
}

/** Whether a card leaves one parent for another of the same rank. */
export function changesParent(leg: Leg): boolean {
  const [left, parent] = [uncoveredBy(leg), parentOf(leg)];
  return !!left && !!parent && rankOf(left) === rankOf(parent);
}

/** Whether a later leg could be made in a position as it stands. */
export const isReady = (from: Position, leg: Leg) =>
  !refusal(from, leg.move) && parentOf({ from, move: leg.move }) === parentOf(leg);

export function turnsUpCard(leg: Leg): boolean {
  const source = sourceOf(leg);
  return source !== undefined && arrival(leg).faceDown[source] !== leg.from.faceDown[source];
}

/** How many cards lie face down in the column where a move turns one up. */
export function hiddenUnder(leg: Leg): number {
  return (turnsUpCard(leg) && leg.from.faceDown[sourceOf(leg) as PileName]) || 0;
}

/** Whether `later` uses a card or a place that `leg` made available. */
export function enables(leg: Leg, later: Leg): boolean {
  const [card, next] = [cardOf(leg), cardOf(later)];
  if (!card || !next) return false;
  const uncovered = uncoveredBy(leg);
  if (parentOf(later) === card || (uncovered && [next, parentOf(later)].includes(uncovered))) return true;
  const isOnFoundation = (goesHome(leg) && goesHome(later)) || (isTakeBack(leg) && isTakeBack(later));
  if (isOnFoundation && suitOf(card) === suitOf(next)) return true;
  return !uncovered && !parentOf(later) && later.move.endsWith(`-${sourceOf(leg)}`);
}

/** The first leg of a route that moves a card or builds on it. */
export function firstUse(route: Route, card: Card | undefined): Leg | undefined {
  return card && route.find((leg) => cardOf(leg) === card || parentOf(leg) === card);
}

/** The first leg of a route, and those that depend on it, directly or through others. */
export function consequences(route: Route): Route {
  const chain = route.slice(0, 1);
  for (const later of route.slice(1)) if (chain.some((leg) => enables(leg, later))) chain.push(later);
  return chain;
}

/** Whether taking the card changes which others later passes through the stock turn up. */
export function regroupsStock(leg: Leg): boolean {
  const game = gameOf(leg.from);
  return game.family === "building" && game.rules.draw > 1 && sourceOf(leg) === "w";
}

/** A leg of a route, after the earlier ones that it depends on, directly or through others. */
export function groundwork(route: Route, last: Leg): Route {
  const chain = [last];
  const needs = (later: Leg, leg: Leg) =>
    enables(leg, later) || cardOf(leg) === cardOf(later) || (regroupsStock(leg) && regroupsStock(later));
  for (const leg of route.slice(0, route.indexOf(last)).toReversed())
    if (chain.some((later) => needs(later, leg))) chain.unshift(leg);
  return chain;
}

/** Whether a route puts its first card back where it came from, before anything has come of moving it. */
export function isUndone(route: Route): boolean {
  const [leg] = route;
  const card = leg && cardOf(leg);
  const back = route.slice(1).find((later) => cardOf(later) === card);
  if (!leg || !card || !back) return false;
  const source = sourceOf(leg) as PileName;
  const uncovered = uncoveredBy(leg);
  const returns = uncovered
    ? parentOf(back) === uncovered
    : isFoundation(source)
      ? goesHome(back)
      : isCell(source) && placeFilled(back) === "cell";
  return (
    returns && !turnsUpCard(leg) && !route.slice(1, route.indexOf(back)).some((later) => enables(leg, later))
  );
}

/** If so, a card that is built on can still move, and takes the other along. */
export function runsMoveFreely(position: Position): boolean {
  const game = gameOf(position);
  return game.family === "building" && game.rules.runs === "always";
}

/** The first leg of a route that needs the card or the place that a mistake used up. */
export function firstConflict(mistake: Leg, route: Route): Leg | undefined {
  const card = cardOf(mistake);
  const others = route.filter((leg) => cardOf(leg) !== card);
  const place = placeFilled(mistake);
  const restsOnIt = (leg: Leg) =>
    card && parentOf(leg) === card && pileOf(leg.from, card) === sourceOf(mistake);
  if (place) return others.find((leg) => placeFilled(leg) === place || (place === "cell" && restsOnIt(leg)));
  const isBuriedAtHome = (leg: Leg) =>
    card && sourceOf(leg) === foundationOf(card) && cardOf(leg) === topCard(mistake.from, foundationOf(card));
  if (goesHome(mistake)) return others.find((leg) => parentOf(leg) === card || isBuriedAtHome(leg));
  const parent = parentOf(mistake);
  const isBlocked = (leg: Leg) => cardOf(leg) === parent && (goesHome(leg) || !runsMoveFreely(leg.from));
  return parent && others.find((leg) => parentOf(leg) === parent || isBlocked(leg));
}

/** The card of the waste that a route plays before it first draws. */
export function playedBeforeDrawing(route: Route): Card | undefined {
  const first = route.find((leg) => leg.move === "draw" || sourceOf(leg) === "w");
  return first && cardOf(first);
}
