// What a mistake did to the way that the stock falls.

import { type Card, rankOf } from "../../../cards/card.ts";
import { inWords, list } from "../../../words.ts";
import { type Namer, rankOfCard } from "../phrases.ts";
import { aimOf, type Telling } from "./aim-words.ts";
import type { Passes, Spent } from "./facts.ts";

/** What the shift does to the card missed, ending with that card. */
function shiftClause(spent: Spent<"stock-order">, { name, isBrief, lockedOut }: Telling): string {
  const { missed, skipped, before = [], fate, isNever, isSkippedThen, host } = spent;
  const card = name(missed as Card);
  const rank = (each: Card) => `${rankOf(each) === rankOf(spent.card) ? "other " : ""}${rankOfCard(each)}`;
  const plays = before.length > 2 || isBrief ? `the ${list(before.map(rank))}` : list(before.map(name));
  if (fate === "gone") return `the next pass skips ${card}`;
  if (skipped)
    return `${spent.skip === "later" ? "once you have played the other cards that you need, the draw" : "the next pass"} skips ${name(skipped)}, ${wayThrough(spent, name)} ${card}`;
  if (host && isSkippedThen)
    return `once ${name(host)} is played, the draw skips the card that goes on it, ${card}`;
  if (isNever && !(missed === lockedOut && isSkippedThen && before.length > 0 && before.length <= 2))
    return `you can no longer get at ${card}${fate === "shown" ? " when it has a place" : ""}`;
  if (before.length === 0 || !isSkippedThen)
    return `by the time there is a place for it, the draw skips ${card}`;
  return fate === "shown"
    ? `once you have played ${plays} the next pass skips ${card}`
    : `playing ${plays} no longer brings up ${card}`;
}

/** How a card of the stock that is skipped was the way to another, as words to come before that. */
function wayThrough({ skipped, lid, isShifter }: Spent<"stock-order">, name: Namer): string {
  if (!lid)
    return isShifter
      ? "and only taking that out brings up"
      : "which you need to make places for the cards that block";
  if (lid === skipped) return "the card that lies on";
  return `the place for ${name(lid)}, and until that has gone you cannot get at`;
}

export function stockSentence(spent: Spent<"stock-order">, telling: Telling): string {
  const { missed, fate } = spent;
  const { stuck, name, lockedOut, played = `this ${rankOfCard(spent.card)}` } = telling;
  const taking = `Taking ${played} so soon`;
  if (!missed) return `${taking} shifts the stock.`;
  const isParent = stuck?.bridge?.kind === "parent" && stuck.bridge.card === missed;
  const need =
    missed === lockedOut || telling.needs?.at(-1)?.card === missed || !(isParent || telling.link)
      ? ""
      : `, which was needed${isParent ? ` for ${name(stuck.card)}` : aimOf(telling)}`;
  if (spent.skip === "exposed" && spent.skipped && fate !== "gone")
    return `${taking} uncovers ${name(spent.skipped)} while there is no place for it, and later passes skip that ${rankOfCard(spent.skipped)}, ${spent.lid ? wayThrough(spent, name) : "so you never get at"} ${name(missed)}${need}.`;
  return fate === "exposed"
    ? `${taking} uncovers ${name(missed)} while there is no place for it, and the next pass skips that ${rankOfCard(missed)}${need}.`
    : `${taking} shifts the stock, so ${shiftClause(spent, telling)}${need}.`;
}

/** What a draw did to the card that it passed, where passes are limited. */
function passedWith({ isRedeal, left }: Passes, card: string): string {
  if (isRedeal)
    return `${left === 0 ? "began the last pass" : "used up a pass"} with ${card} still on the waste`;
  if (left === 0) return `buried ${card} in the waste, with no pass left to bring it round`;
  return `drew past ${card}, with only ${left === 1 ? "one more pass" : `${inWords(left)} more passes`} to come`;
}

export function passSentence(
  { card, wasReady, wasHomeward, passes, isGone }: Spent<"passed">,
  telling: Telling,
): string {
  if (!card) return "That turned the stock too soon.";
  if (passes) {
    const missed = wasReady ? "it could have been played first" : "it had to be given a place first";
    return `That ${passedWith(passes, telling.name(card))}: ${missed}${aimOf(telling, ",")}.`;
  }
  const passed = `That turned the stock ${wasReady ? "past" : wasHomeward ? "before you could play" : "before making a place for"} ${telling.name(card)}`;
  return isGone
    ? `${passed}, which the next pass will not bring up: it was needed${aimOf(telling) || " first"}.`
    : `${passed}, which ${wasReady ? "could have been" : "had to be"} played first${aimOf(telling, ",")}.`;
}
