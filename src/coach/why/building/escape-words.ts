// Why the ways out that a player would look for are none.

import type { Card } from "../../../cards/card.ts";
import { suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { kindOf, type Namer, rankOfCard, the, theCards } from "../phrases.ts";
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
    taken: `${subject} ${isMany ? "are" : "is"} ${snag.isForTwin ? `needed for the other ${rankOfCard(card)}, which lies on it` : "used up before you get down to it"}`,
    covered: `you cannot free ${subject} without first building on ${the(card)}`,
  };
  return ` (${reasons[snag.kind]})`;
}

/** "buried in column 3". */
function whereIs(holdup: Holdup): string {
  switch (holdup.place) {
    case "beneath":
      return "under it";
    case "buried":
    case "covered":
      return `${holdup.place} in column ${holdup.column}`;
    case "home":
      return "already home";
    case "aside":
      return "yet to be brought down";
    case "stock":
    case "waste":
      return holdup.isLocked
        ? `shut in the ${holdup.place}, as every ${kindOf(holdup.wants)} lies under this pile`
        : `in the ${holdup.place}${holdup.wants.length > 0 ? `, with no ${kindOf(holdup.wants)} to go on` : ""}`;
  }
}

function waysOf({ parents, before, space }: Wait, name: Namer): string[] {
  const kind = parents.length > 0 && kindOf(parents.map(({ card }) => card));
  const [only] = parents.length === 1 ? parents : [];
  const ways = [
    kind && (only ? `the other ${kind} (${whereIs(only)})` : `another ${kind}`),
    space && "an empty column",
    `its turn to go home${before ? ` (${name(before.card)} is ${whereIs(before)})` : ""}`,
  ];
  return ways.filter((way) => way !== false);
}

/** "the 2♠ needs the other red 3 (in the stock) or its turn to go home". */
export const waysLeft = (wait: Wait, name: Namer) =>
  `${the(wait.card)} needs ${list(waysOf(wait, name), "or")}`;

/** For a card that the mistake put in another's way. */
export function pinClause({ card, parents, before }: Wait, name: Namer): string {
  const [only] = parents.length === 1 ? parents : [];
  const [there, first] = [only, before].map((holdup) =>
    holdup?.place === "beneath" ? "under this pile" : holdup && whereIs(holdup),
  );
  const reasons = [
    only && `the other ${kindOf([only.card])} is ${there}`,
    before &&
      `the ${rankOfCard(card)} cannot go home before ${name(before.card)}, ${there === first ? "which is there too" : first}`,
  ].filter((reason) => reason !== undefined);
  const isForGood = only?.place === "beneath" && before?.place === "beneath";
  const why = reasons.length > 0 ? ` (${reasons.join(", and ")})` : "";
  return `${the(card)} ${isForGood ? "can never get off it" : "cannot get off it in time"}${why}`;
}
