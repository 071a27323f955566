// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { cardsCounted, rankOfCard, ranksOf, the, theCards } from "../phrases.ts";
import type { Aftermath, Omissions, Run, Setback, Thread } from "./facts.ts";

/** The better move spells out a longer run, once. */
export const LONGEST_SPELT = 4;

/** "the stock's 6♥", or where there is no room to name another card, "the stock's last 6". */
export function stockCard(card: Card, { stock }: Thread, isBrief = false): string {
  const twins = stock.filter((each) => rankOf(each) === rankOf(card));
  if (!twins.includes(card)) return `the tray's ${rankOfCard(card)}`;
  if (!isBrief) return `the stock's ${cardSign(card)}`;
  if (twins.length === 1) return `the stock's ${rankOfCard(card)}`;
  const which = card === twins.at(-1) ? "last" : ["next", "second", "third"][twins.indexOf(card)];
  return `the stock's ${which} ${rankOfCard(card)}`;
}

/** "the stock's 6", or "the run 7-6 on the stock's 8". */
function chanceFor(card: Card, run: Run, thread: Thread): string {
  const cards = run.slice(1, run.indexOf(card) + 1);
  const way = cards.length > LONGEST_SPELT ? "the run from " : `the run ${ranksOf(cards)} on `;
  return `${cards.length > 1 ? way : ""}${stockCard(run[0], thread, true)}`;
}

/** Where the stock fails a card. */
function lackOf(
  { passing, rivals }: Setback & { readonly kind: "short" },
  card: Card,
  omit: Omissions,
): string {
  const [rival] = rivals;
  if (!rival)
    return passing > 0 ? "the stock has none left by the time it is uncovered" : "the stock has none";
  const isOneRank = rivals.every((each) => rankOf(each) === rankOf(card));
  const others = `${rivals.length > 1 ? "the other" : "another"} ${isOneRank ? rankOfCard(card) : "card"}${rivals.length > 1 ? "s" : ""}`;
  const which = `the stock's ${passing > 0 ? "last" : "only"} ${rivals.length > 1 ? `${inWords(rivals.length)} are` : "one is"}`;
  return `${which} needed for ${omit.rivals ? others : theCards(rivals)}`;
}

export function aftermathClause(
  thread: Thread,
  { setback, card, isCertain, cost }: Aftermath,
  omit: Omissions,
): string {
  const { goal } = thread;
  const price = `which ends up costing ${cost > 1 ? cardsCounted(cost) : "a card"}`;
  switch (setback.kind) {
    case "short":
      return `you cannot clear ${the(goal)} without giving up ${cost > 1 ? "other cards" : "another card"}: it needs ${list(setback.needs.map(aRank), "or")}, and ${lackOf(setback, goal, omit)}`;
    case "robs": {
      const { host, victim } = setback;
      const prize = thread.stock.includes(host)
        ? stockCard(host, thread, true)
        : omit.rivals
          ? `the table's ${rankOfCard(host)}`
          : the(host);
      return `${the(goal)} and ${the(victim)} both want ${prize}, and only one can have it${victim === card ? "" : `, ${price}`}`;
    }
    case "late": {
      const { victim, run, isForced, until } = setback;
      const delay = until
        ? `cannot go until ${stockCard(until, thread, true)} is turned`
        : "stays in the way too long";
      const end =
        victim === card && isCertain
          ? ` and is stranded${cost > 1 ? `, at a cost of ${cardsCounted(cost)} in all` : ""}`
          : `, ${price}`;
      return `${isForced ? "" : "at best "}${the(goal)} ${delay}, so ${the(victim)} beneath misses ${chanceFor(victim, run, thread)}${end}`;
    }
    case "diverts":
      return `${the(goal)} has to be fitted into another run, ${price}`;
  }
}
