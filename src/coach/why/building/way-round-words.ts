// The other way to do what a mistake ruled out, and its price, as words to follow "Now".

import { type Card, isCard } from "../../../cards/card.ts";
import { aCardLike, EMPTY, kindOf, the, theRank } from "../phrases.ts";
import type { Parking, Price, Refund, Stuck, WayRound } from "./facts.ts";

const nameOf = (place: WayRound["place"]) => (isCard(place) ? the(place) : EMPTY[place]);

const putting = (subject: string, place: WayRound["place"]) =>
  `putting ${subject} ${isCard(place) ? "on" : "in"} ${nameOf(place)}`;

function parkingClause({ mover, card, place, aside, isOnMover }: Parking): string {
  if (aside === "cell") return `${the(mover)} stays in its cell until you can spare an empty column`;
  if (aside) return `bringing ${the(mover)} down will cost you ${EMPTY[place]}`;
  return isOnMover
    ? `getting ${the(card)} off ${the(mover)} will cost you ${EMPTY[place]}`
    : `the way that is left to move ${the(mover)} will cost you ${EMPTY[place]}`;
}

function refundClause({ place, card, isDirect, parent, rival }: Refund): string {
  const way = isDirect
    ? `putting ${theRank(card)} on ${the(parent)}`
    : `building a place for ${theRank(card)} on ${the(parent)}`;
  const need = rival ? `${the(rival)} needs` : "has to move itself";
  return `winning that ${place === "cell" ? "cell" : "column"} back means ${way}, which ${need}`;
}

/** `upshot` is what there is then too little room to do. */
export function priceClause(price: Price, upshot: string): string {
  return price.kind === "parking"
    ? `${parkingClause(price)}, which leaves too little room to ${upshot}`
    : `${refundClause(price)}, so you never have the room to ${upshot}`;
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

function plainClause(stuck: Card, { mover, isCover, card, place, isUnwon }: WayRound, played?: Card): string {
  const aim = mover === played ? `get ${the(mover)} off again` : `move ${the(mover)}`;
  const way = isUnwon
    ? `you can win ${EMPTY[place as "space" | "cell"]} and park ${the(card)} there${card === mover ? "" : `, to ${aim}`}`
    : `you can ${aim} by ${card === mover ? putting("it", place) : `first ${putting(the(card), place)}`}`;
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
