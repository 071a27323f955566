// The other way to do what a mistake ruled out, and its price, as words to follow "Now".

import { type Card, isCard, suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { isTwin } from "../layout.ts";
import { aCardLike, aParent, EMPTY, kindOf, the, theRank } from "../phrases.ts";
import type { BuildingSpent, Detour, Parking, Stuck, Taking, WayRound } from "./facts.ts";

const nameOf = (place: WayRound["place"]) => (isCard(place) ? the(place) : EMPTY[place]);

const putting = (subject: string, place: WayRound["place"]) =>
  `putting ${subject} ${isCard(place) ? "on" : "in"} ${nameOf(place)}`;

export function parkingClause({ mover, card, place, aside }: Parking): string {
  if (card !== mover) return `moving ${the(mover)} means parking ${the(card)} in ${EMPTY[place]}`;
  if (aside === "cell") return `${the(mover)} stays in its cell until you can spare ${EMPTY[place]}`;
  return aside
    ? `bringing ${the(mover)} down will cost you ${EMPTY[place]}`
    : `${the(mover)} has to take ${EMPTY[place]} instead`;
}

export function wayRoundClause(
  stuck: Card,
  { mover, isCover, card, place, isUnwon }: WayRound,
  played?: Card,
): string {
  const aim = mover === played ? `get ${the(mover)} off again` : `move ${the(mover)}`;
  const way = isUnwon
    ? `you can win ${EMPTY[place as "space" | "cell"]} and park ${the(card)} there${card === mover ? "" : `, to ${aim}`}`
    : `you can ${aim} by ${card === mover ? putting("it", place) : `first ${putting(the(card), place)}`}`;
  if (place === stuck) return `${way}, but that pins ${the(stuck)}`;
  return `${way}, but then ${the(stuck)}${isCover && mover !== played ? " under it" : ""} has nowhere to go`;
}

/** The way that is left, as the subject of a verb. */
function otherWay({ mover, goal, isOther, isInStock }: Taking, spent?: BuildingSpent): string {
  if (spent?.kind === "cover" && spent.covered === mover && goal === "home")
    return `getting ${theRank(spent.card)} off it again`;
  if (goal === "home") return `${the(mover)} has to go home instead, and getting it there`;
  if (!isCard(goal)) return `making another empty column for ${the(mover)}`;
  if (!isOther) return `making another place for ${the(mover)}`;
  return `${the(mover)} has to use the other ${kindOf([goal])}, and ${isInStock ? "bringing that down from the stock" : "getting that ready"}`;
}

/** What that way does, and what the stuck card loses by it. */
function priceOf({ card, wants }: Stuck, { place, taker, isDirect }: Taking): string {
  if (!isDirect && wants.parents.includes(taker))
    return `uses up ${aCardLike(taker)}, and leaves none that you can bring down for ${the(card)}`;
  const guest = isTwin(taker, card) ? `the other ${kindOf([taker])}` : aCardLike(taker);
  const taking = isCard(place) ? `means putting ${guest} on ${the(place)}` : "takes an empty column";
  return isDirect
    ? `${taking}, which ${the(card)} needs`
    : `${taking}, which you also need to bring down ${aParent(wants.parents)} for ${the(card)}`;
}

export function detourClause(stuck: Stuck, detour: Detour, spent?: BuildingSpent): string {
  const harm =
    detour.kind === "pins"
      ? `${the(detour.mover)} has to sit on ${the(detour.goal)}, which keeps the ${SUIT_NAMES[suitOf(detour.goal)]} from going home as far as ${the(stuck.card)}`
      : `${otherWay(detour, spent)} ${priceOf(stuck, detour)}`;
  return `${harm}, so column ${stuck.column} stays shut`;
}
