// The other way to do what a mistake ruled out, and its price, as words to follow "Now".

import { type Card, isCard } from "../../../cards/card.ts";
import { aCardLike, EMPTY, kindOf, the } from "../phrases.ts";
import type { Parking, Stuck, WayRound } from "./facts.ts";

const nameOf = (place: WayRound["place"]) => (isCard(place) ? the(place) : EMPTY[place]);

const putting = (subject: string, place: WayRound["place"]) =>
  `putting ${subject} ${isCard(place) ? "on" : "in"} ${nameOf(place)}`;

export function parkingClause({ mover, card, place }: Parking): string {
  return card === mover
    ? `${the(mover)} has to take ${EMPTY[place]} instead`
    : `moving ${the(mover)} means parking ${the(card)} in ${EMPTY[place]}`;
}

/** "digging out another red Queen for the J♠". */
function errandOf({ mover, refuge, isAnother, errand }: WayRound): string {
  if (!isCard(refuge)) return `emptying ${isAnother ? "another" : "a"} column for ${the(mover)}`;
  const parent = isAnother ? `another ${kindOf([refuge])}` : aCardLike(refuge);
  if (!errand) return `getting at ${parent} for ${the(mover)}`;
  if (errand.kind === "builds") return `building down to ${parent} for ${the(mover)}`;
  const need = `${the(mover)} needs ${parent}, and`;
  if (errand.kind !== "digs") return `${need} emptying a column to bring one down`;
  if (errand.steps === 0) return `digging out ${parent} for ${the(mover)}`;
  return `${need} digging out ${aCardLike(errand.card)} to ${errand.steps > 1 ? "build down to it from" : "put it on"}`;
}

function plainClause(stuck: Card, { mover, isCover, card, place }: WayRound, played?: Card): string {
  const aim = mover === played ? `get ${the(mover)} off again` : `move ${the(mover)}`;
  const way = `you can ${aim} by ${card === mover ? putting("it", place) : `first ${putting(the(card), place)}`}`;
  if (place === stuck) return `${way}, but that pins ${the(stuck)}`;
  return `${way}, but then ${the(stuck)}${isCover && mover !== played ? " under it" : ""} has nowhere to go`;
}

export function wayRoundClause({ card: stuck, wants }: Stuck, round: WayRound, played?: Card): string {
  const { card, place, refuge, isPlain, isUnnamed, hasSpare } = round;
  if (isPlain) return plainClause(stuck, round, played);
  const aside = hasSpare ? ` (there is no place to bring down the other ${kindOf(wants.parents)})` : "";
  const harm = place === stuck ? "has to go home" : `${the(stuck)} needs${aside}`;
  // To name a card that is moved on the way to another would only raise the question of what joins the two.
  const price =
    isUnnamed || isCard(refuge)
      ? `${place === stuck ? "covers" : "uses up"} ${nameOf(place)}`
      : `means ${putting(the(card), place)}`;
  return `${errandOf(round)} ${price}, which ${harm}`;
}
