// Why the ways out that a player would look for are none.

import type { Card } from "../../../cards/card.ts";
import { suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { aParent, kindOf, type Namer, rankOfCard, the, theCards } from "../phrases.ts";
import type { Holdup, Stuck, Wait } from "./facts.ts";

export const shutColumn = ({ column, faceDown }: Stuck) =>
  `column ${column} can never be ${faceDown > 0 ? "dug out" : "emptied"}`;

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
    spare: `by the time you get down to it, there is no way to bring down ${isOther ? subject : aParent(wants.parents)}`,
    covered: `you cannot free ${subject} without first building on ${the(card)}`,
  };
  return ` (${reasons[snag.kind]})`;
}

/** What keeps a card of the stock or the waste there. */
function hindranceOf({ base, wants, isShut }: Holdup & { readonly place: "stock" | "waste" }): string {
  if (!base && wants.length > 0) return `, with no ${kindOf(wants)} to go on`;
  if (isShut) return ", and never comes up when you can play it";
  if (base?.harm === "place")
    return `, and bringing it down uses up the place in column ${base.column} that you need`;
  return base ? `, and bringing it down ${base.harm ? "buries" : "blocks"} column ${base.column}` : "";
}

/** "buried in column 3". */
export function whereIs(holdup: Holdup): string {
  switch (holdup.place) {
    case "beneath":
      return "under it";
    case "behind":
      return "buried";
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
        : `in the ${holdup.place}${hindranceOf(holdup)}`;
  }
}

/** A clause in brackets, if the table shows what keeps a card's other parent in the stock. */
export function spareClause({ parents: [other] }: Wait): string | undefined {
  if (!other || !("base" in other)) return undefined;
  const isPlain = other.base ? other.base.harm === "stuck" : other.wants.length > 0;
  return isPlain ? ` (the other ${kindOf([other.card])} is ${whereIs(other)})` : undefined;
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
