// Where a mistake gets in the way of a better line.

import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { moveOf } from "../../../games/move.ts";
import { type Column, foundationOf, type PileName, pileOf, topCard } from "../../../games/position.ts";
import { refusal } from "../../../games/referee.ts";
import { gameOf } from "../../../games/registry.ts";
import { arrival, cardOf, goesHome, type Leg, parentOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { hasFreeParent, liesUnder } from "../layout.ts";
import { turnOf } from "./blockers.ts";
import {
  chainFrom,
  emptyOfKind,
  firstUse,
  isFree,
  placeFilled,
  playedBeforeDrawing,
  roomIn,
  runsMoveFreely,
  sourceOf,
  uncoveredBy,
} from "./dependence.ts";
import { isGain } from "./line.ts";

/** The first leg of a route to take the last empty place of a kind, or else any. */
function firstShortOf(place: "space" | "cell", route: Route): Leg | undefined {
  const fills = route.filter((leg) => placeFilled(leg) === place);
  return fills.find((leg) => emptyOfKind(leg.from, place) === 1) ?? fills[0];
}

/** Whether a leg moves a run with no room for it but one free cell, and nowhere else for its last card to go. */
export function needsLastCell(leg: Leg): boolean {
  const { from } = leg;
  if (isFree(leg) || roomIn(from) !== 1 || emptyOfKind(from, "cell") !== 1) return false;
  const last = topCard(from, sourceOf(leg) as PileName) as Card;
  return turnOf(from, last) > 0 && !hasFreeParent(gameOf(from) as BuildingGame, from, last);
}

/** Whether a leg moves the run that a mistake added to, where each card of a run takes room. */
export function isLengthened(mistake: Leg, leg: Leg): boolean {
  const [card, parent] = [cardOf(leg), parentOf(mistake)];
  if (!card || !parent || runsMoveFreely(leg.from)) return false;
  return [mistake, leg].every(({ from }) => liesUnder(from, card, parent));
}

/** The first leg of a route that needs the card or the place that a mistake used up. */
export function firstConflict(mistake: Leg, route: Route): Leg | undefined {
  const card = cardOf(mistake);
  const others = route.filter((leg) => cardOf(leg) !== card);
  const place = placeFilled(mistake);
  const restsOnIt = (leg: Leg) =>
    card &&
    parentOf(leg) === card &&
    pileOf(leg.from, card) === sourceOf(mistake) &&
    !hasFreeParent(gameOf(leg.from) as BuildingGame, arrival(mistake), cardOf(leg) as Card);
  // A card in a cell is a place no longer, which is plainer than that there is one cell fewer.
  if (place) {
    const fill = firstShortOf(place, others);
    // A run that moves only after the last cell has held another card was not the first to need it.
    const beforeFull =
      fill && emptyOfKind(fill.from, place) === 1 ? others.slice(0, others.indexOf(fill)) : others;
    const wantsCell = (leg: Leg) => restsOnIt(leg) || (needsLastCell(leg) && beforeFull.includes(leg));
    return (place === "cell" && others.find(wantsCell)) || fill;
  }
  const isBuriedAtHome = (leg: Leg) =>
    card && sourceOf(leg) === foundationOf(card) && cardOf(leg) === topCard(mistake.from, foundationOf(card));
  if (goesHome(mistake)) return others.find((leg) => parentOf(leg) === card || isBuriedAtHome(leg));
  const parent = parentOf(mistake);
  const isBlocked = (leg: Leg) => cardOf(leg) === parent && (goesHome(leg) || !runsMoveFreely(leg.from));
  return (
    parent && others.find((leg) => parentOf(leg) === parent || isBlocked(leg) || isLengthened(mistake, leg))
  );
}

export type IsStuck = (card: Card | undefined) => boolean;

/** A parent that had to be moved before another card could reach it was covered, and not taken. */
export function takesParentOf(mistake: Leg, leg: Leg): boolean {
  const parent = parentOf(mistake);
  if (!parent || parent !== parentOf(leg) || cardOf(leg) === cardOf(mistake)) return false;
  return (
    runsMoveFreely(leg.from) ||
    !refusal(mistake.from, moveOf(cardOf(leg) as Card, pileOf(mistake.from, parent) as Column)) ||
    pileOf(leg.from, parent) === pileOf(mistake.from, parent)
  );
}

export function deniedLeg(mistake: Misstep, legs: Route): Leg | undefined {
  if (mistake.move !== "draw") return firstConflict(mistake, legs);
  const passed = playedBeforeDrawing(mistake.best);
  return passed && legs.find((leg) => cardOf(leg) === passed);
}

/** The leg of a plan that a mistake ruled out. If the card covered can still move, the harm is more likely that another card needed it. */
export function deniedIn(legs: Route, mistake: Misstep, isStuck: IsStuck): Leg | undefined {
  const last = legs.at(-1) as Leg;
  // Where runs move freely, a card that had to go home is held up by whatever cannot get off it.
  if (runsMoveFreely(mistake.from) && cardOf(last) === parentOf(mistake) && goesHome(last)) return last;
  const denied =
    (!isStuck(parentOf(mistake)) && legs.find((leg) => takesParentOf(mistake, leg))) ||
    deniedLeg(mistake, legs);
  if (!denied || cardOf(denied) !== parentOf(mistake)) return denied;
  // A card that was moved only to be built on could have been built on where it lay.
  const [, next] = chainFrom(denied, legs);
  const isIdle =
    next &&
    parentOf(next) === cardOf(denied) &&
    cardOf(next) !== cardOf(mistake) &&
    !isGain(denied) &&
    !firstUse(legs, uncoveredBy(denied));
  return isIdle ? next : denied;
}
