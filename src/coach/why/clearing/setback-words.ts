// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { cardsCounted, rankOfCard, ranksOf, the } from "../phrases.ts";
import type { Aftermath, Blockage, Catch, Omissions, Run, Thread } from "./facts.ts";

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

const price = (cost: number) => (cost > 1 ? cardsCounted(cost) : "a card");

/** Where there is no room to name a rival, it is told from the card that it competes with. */
function rivalOf(rival: Card, { goal }: Thread, omit: Omissions): string {
  if (!omit.steps) return the(rival);
  return rankOf(rival) === rankOf(goal) ? `another ${rankOfCard(rival)}` : aRank(rankOf(rival));
}

function hostOf(host: Card, thread: Thread, omit: Omissions): string {
  if (thread.stock.includes(host)) return stockCard(host, thread, true);
  return omit.rivals ? aRank(rankOf(host)) : the(host);
}

/** What it does to play the goal at its first chance, as words to follow "to play it". */
function catchOf({ host, rival }: Catch, thread: Thread, omit: Omissions): string {
  const other = rivalOf(rival, thread, omit);
  return host === thread.goal
    ? `loses the link to ${other}`
    : `uses up ${hostOf(host, thread, omit)} that ${other} needs`;
}

function blockageClause(
  blockage: Blockage,
  thread: Thread,
  { card, isCertain, cost }: Aftermath,
  omit: Omissions,
): string {
  const { victim, run, isForced, until } = blockage;
  const [goal, chance] = [the(thread.goal), chanceFor(victim, run, thread)];
  if (blockage.catch)
    return `you lose out either way: to play ${goal} early ${catchOf(blockage.catch, thread, omit)}, and if you leave it ${the(victim)} beneath misses ${chance}`;
  const total = cost > 1 ? `, at a cost of ${price(cost)} in all` : "";
  const end =
    victim === card && isCertain ? ` and is stranded${total}` : `, which ends up costing ${price(cost)}`;
  const delay = until
    ? `${goal} cannot go until ${stockCard(until, thread, true)} is turned`
    : `you cannot dig past ${goal} in time${isForced ? "" : " without spoiling other runs"}`;
  return `${delay}, so ${the(victim)} beneath misses ${chance}${end}`;
}

export function aftermathClause(thread: Thread, aftermath: Aftermath, omit: Omissions): string {
  const { setback, card, cost } = aftermath;
  const goal = the(thread.goal);
  const costing = `, which ends up costing ${price(cost)}`;
  switch (setback.kind) {
    case "late":
      return blockageClause(setback, thread, aftermath, omit);
    case "short": {
      const dilemma = `you cannot clear ${goal} without giving up ${cost > 1 ? "other cards" : "another card"}`;
      if (setback.catch) return `${dilemma}: to play it ${catchOf(setback.catch, thread, omit)}`;
      const lack = setback.inStock
        ? "to dig it out before the stock's last goes by"
        : "with none in the stock, to bring one to it";
      return `${dilemma}: it needs ${list(setback.needs.map(aRank), "or")}, and ${lack} spoils other runs`;
    }
    case "robs": {
      const { host, victim, isBeneath } = setback;
      const [prize, end] = [hostOf(host, thread, omit), victim === card ? "" : costing];
      return isBeneath
        ? `${goal} uses up ${prize} that ${the(victim)} beneath needed${end}`
        : `${goal} and ${the(victim)} both want ${prize}, and only one can have it${end}`;
    }
    case "diverts":
      return `${goal} has to be fitted into another run${costing}`;
  }
}
