// The other way to do what a mistake ruled out, and its price, as words to follow "Now".

import { type Card, isCard } from "../../../cards/card.ts";
import { EMPTY, the } from "../phrases.ts";
import type { Parking, WayRound } from "./facts.ts";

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
