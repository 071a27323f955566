import { type Card, PACK, rankOf, suitOf } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { targetOf } from "../../../games/move.ts";
import {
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
import { cardsUnder, emptyCount, hasAnotherPass } from "../layout.ts";
import type { Place } from "./facts.ts";

// How the moves of a building game bear on each other.

/** Plans are compared leg against leg, which asks the same of each many times. */
export function remembered<Answer>(ask: (leg: Leg) => Answer): (leg: Leg) => Answer {
  const answers = new WeakMap<Leg, Answer>();
  return (leg) => {
    if (!answers.has(leg)) answers.set(leg, ask(leg));
    return answers.get(leg) as Answer;
  };
}

export const sourceOf = remembered((leg): PileName | undefined => {
  const card = cardOf(leg);
  return card && pileOf(leg.from, card);
});

export const uncoveredBy = remembered((leg): Card | undefined => {
  const card = cardOf(leg);
  return card && !isFoundation(pileOf(leg.from, card)) ? cardsUnder(leg.from, card).at(-1) : undefined;
});

/** Whether a leg moves one card, and not a run. */
export const isFree = (leg: Leg) => topCard(leg.from, sourceOf(leg) ?? "s") === cardOf(leg);

const landsOn = remembered(parentOf);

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

export function emptyOfKind(position: Position, place: "space" | "cell"): number {
  const game = gameOf(position) as BuildingGame;
  return emptyCount(position, place === "cell" ? game.cells : game.columns);
}

export const roomIn = (position: Position) => emptyOfKind(position, "space") + emptyOfKind(position, "cell");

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

/** Whether `later` moves the card that `leg` uncovered, or builds on it. A run that cannot carry the card on top waits for it too. */
function usesUncovered(leg: Leg, later: Leg): boolean {
  const [uncovered, next] = [uncoveredBy(leg), cardOf(later) as Card];
  if (!uncovered) return false;
  if (sourceOf(leg) === "w") return uncovered === next && (regroupsStock(leg) || !hasAnotherPass(leg.from));
  if (uncovered === next || uncovered === landsOn(later)) return true;
  const isCarried = sourceOf(later) === sourceOf(leg) && cardsUnder(later.from, uncovered).includes(next);
  return isCarried && pileOf(later.from, uncovered) === sourceOf(later) && !runsMoveFreely(leg.from);
}

/** Whether one card must go home, or come back, before the other. */
export function isSameFoundation(leg: Leg, later: Leg): boolean {
  const [card, next] = [cardOf(leg), cardOf(later)] as [Card, Card];
  if (suitOf(card) !== suitOf(next)) return false;
  return rankOf(card) < rankOf(next)
    ? goesHome(leg) && goesHome(later)
    : isTakeBack(leg) && isTakeBack(later);
}

/** Whether `later` uses a card or a place that `leg` made available. */
export function enables(leg: Leg, later: Leg): boolean {
  const card = cardOf(leg);
  if (!card || !cardOf(later)) return false;
  if (landsOn(later) === card || usesUncovered(leg, later) || isSameFoundation(leg, later)) return true;
  return !uncoveredBy(leg) && !landsOn(later) && later.move.endsWith(`-${sourceOf(leg)}`);
}

/** The same, but not merely by leaving the waste. */
export const enablesOnTable = (leg: Leg, later: Leg) =>
  enables(leg, later) &&
  (sourceOf(leg) !== "w" || landsOn(later) === cardOf(leg) || isSameFoundation(leg, later));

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

/** The fewest legs that lead from one of a route to its last, each using what the one before made available. */
export function chainFrom(first: Leg, route: Route, leadsTo = enables): Route {
  const chains = new Map([[first, [first]]]);
  for (const [leg, chain] of chains)
    for (const later of route.slice(route.indexOf(leg) + 1))
      if (!chains.has(later) && leadsTo(leg, later)) chains.set(later, [...chain, later]);
  return chains.get(route.at(-1) as Leg) ?? [];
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

/** Whether a leg of a route only puts a card where its twin was, by way of a place that one of them was parked in. */
export function swapsTwins(route: Route, leg: Leg): boolean {
  const [card, parent] = [cardOf(leg), parentOf(leg)];
  if (!card || !parent) return false;
  const earlier = route.slice(0, route.indexOf(leg));
  const twin = earlier.find(
    (other) => uncoveredBy(other) === parent && rankOf(cardOf(other) as Card) === rankOf(card),
  );
  const isParked = earlier.some((other) => placeFilled(other) && (other === twin || cardOf(other) === card));
  return !!twin && cardOf(twin) !== card && isParked;
}

/** If so, a card that is built on can still move, and takes the other along. */
export function runsMoveFreely(position: Position): boolean {
  const game = gameOf(position);
  return game.family === "building" && game.rules.runs === "always";
}

/** The card of the waste that a route plays before it first draws. */
export function playedBeforeDrawing(route: Route): Card | undefined {
  const first = route.find((leg) => leg.move === "draw" || sourceOf(leg) === "w");
  return first && cardOf(first);
}

/** Whether a leg moves a run that can be seen in an earlier position: the same card lies on its head in both. */
export function carriesRunOf(earlier: Position, leg: Leg): boolean {
  const riderIn = (at: Position) => PACK.find((other) => cardsUnder(at, other).at(-1) === cardOf(leg));
  return !isFree(leg) && riderIn(leg.from) === riderIn(earlier);
}

/** Of a way to move a card, the moves that this depends on. */
export function stepsTo(card: Card, way: Route = []): Route {
  const shift = way.find((leg) => cardOf(leg) === card);
  return shift ? groundwork(way, shift) : [];
}

/** Those of some legs that a later one does not undo. */
export const lasting = (legs: Route) =>
  legs.filter((leg) => legs.findLast((other) => cardOf(other) === cardOf(leg)) === leg);

/** The earlier leg of a line that put down the card on which this one builds. */
export const hostOf = (line: Route, leg: Leg) =>
  line.slice(0, line.indexOf(leg)).findLast((other) => cardOf(other) === parentOf(leg));
