// Why the ways out that a player would look for are none.

import type { Card } from "../../../cards/card.ts";
import { suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { kindOf, type Namer, the, theCards } from "../phrases.ts";
import type { Holdup, Stuck, Wait } from "./facts.ts";

/** A clause in brackets. `taken` is the parent that the mistake took, if the text has named it. */
export function snagClause({ card, snag, wants }: Stuck, taken?: Card): string {
  if (!snag) return "";
  if (snag.kind === "home")
    return ` (you can uncover it only by taking ${SUIT_NAMES[suitOf(card)]} back from home)`;
  const isOther = !!taken && wants.parents.includes(taken) && wants.parents.length === 2;
  const subject = isOther ? `the other ${kindOf(wants.parents)}` : theCards(snag.parents);
  const isMany = snag.parents.length > 1;
  const reasons = {
    beneath: `${subject} ${isMany ? "lie" : "lies"} under it`,
    down: `${subject} can never be brought down`,
    uncovered: `${subject} can never be uncovered`,
    taken: `${subject} ${isMany ? "are" : "is"} used up before you get down to it`,
    covered: `you cannot free ${subject} without first building on ${the(card)}`,
  };
  return ` (${reasons[snag.kind]})`;
}

/** "still in the stock". */
function whereIs(holdup: Holdup): string {
  switch (holdup.place) {
    case "beneath":
      return "under it";
    case "buried":
    case "covered":
      return `${holdup.place} in column ${holdup.column}`;
    case "home":
      return "already home";
    case "free":
      return "free";
    case "aside":
      return "yet to be brought down";
    case "stock":
    case "waste":
      return holdup.lockedBy
        ? `shut in the ${holdup.place}, as every ${kindOf(holdup.lockedBy)} lies under this pile`
        : `in the ${holdup.place}`;
  }
}

/** "the 2♠ can only go home (the A♠ is buried in column 7) or on the other red 3 (still in the stock)". */
export function waysLeft({ card, parents, before, space }: Wait, name: Namer): string {
  const [parent, ...others] = parents;
  const which = parent && `another ${kindOf(parents.map((each) => each.card))}`;
  const ways = [
    parent && (others.length > 0 ? which : `the other ${kindOf([parent.card])} (${whereIs(parent)})`),
    space && "an empty column",
    `its turn to go home${before ? ` (${name(before.card)} is ${whereIs(before)})` : ""}`,
  ];
  return `${the(card)} has to wait for ${list(
    ways.filter((way) => typeof way === "string"),
    "or",
  )}`;
}
