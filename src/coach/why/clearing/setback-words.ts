// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { cardsCounted, rankOfCard, ranksOf, the } from "../phrases.ts";
import type { Aftermath, Run, Setback, Thread } from "./facts.ts";
import { type Omissions, TINY_RUN } from "./facts.ts";
import { spoiltRun } from "./thread.ts";

/** "the stock's 6♥", or where there is no room to name another card, "the stock's last 6". */
export function stockCard(card: Card, { stock }: Thread, isBrief = false): string {
  const twins = stock.filter((each) => rankOf(each) === rankOf(card));
  if (!twins.includes(card)) return `the tray's ${rankOfCard(card)}`;
  if (!isBrief) return `the stock's ${cardSign(card)}`;
  if (twins.length === 1) return `the stock's ${rankOfCard(card)}`;
  const which = card === twins.at(-1) ? "last" : ["first", "second", "third"][twins.indexOf(card)];
  return `the stock's ${which} ${rankOfCard(card)}`;
}

/** "the stock's 6", or "the run 7-6 on the stock's 8". */
function chanceFor(card: Card, run: Run, thread: Thread, omit: Omissions): string {
  const cards = run.slice(1, run.indexOf(card) + 1);
  return `${cards.length > 1 ? `the run ${ranksOf(cards)} on ` : ""}${stockCard(run[0], thread, omit.rivals)}`;
}

const price = (cost: number) => (cost > 1 ? cardsCounted(cost) : "a card");

/** To follow the one card that is named. */
const totalOf = (cost: number) => (cost > 1 ? `, at a cost of ${price(cost)} in all` : "");

function blockageClause(
  { victim, run, until }: Setback & { readonly kind: "late" },
  thread: Thread,
  omit: Omissions,
): string {
  const [goal, chance] = [the(thread.goal), chanceFor(victim, run, thread, omit)];
  if (!until) return `${the(victim)}, under ${goal}, cannot be reached in time for ${chance}`;
  // Two cards of one rank are told apart by their suits, if by anything.
  const turned = stockCard(until.card, thread, omit.rivals || rankOf(until.card) !== rankOf(run[0]));
  const delay = until.isHost
    ? `${goal} cannot go until ${turned} is turned`
    : `${goal} cannot go until a run from ${turned}`;
  return `${delay}, so ${the(victim)} beneath misses ${chance}`;
}

function scatteringClause(thread: Thread, { card, needs, isCertain, cost }: Aftermath): string {
  const later = spoiltRun(thread);
  const run = later ?? thread.run;
  const [need, total] = [list(needs.map(aRank), "or"), totalOf(cost)];
  // A line that is as good may leave another card.
  const instead = isCertain ? "" : " or another card";
  const left = `you must leave ${the(card)} (it needs ${need})${instead}${total}`;
  if (run.length - 1 <= TINY_RUN)
    return card === thread.goal
      ? `${the(card)} has to compete with others for ${need}, and you must leave it${instead}${total}`
      : `${the(thread.goal)} has to wait for a later run, and ${left}`;
  const broken = later ? "that run is broken" : `the run from ${the(run[1] as Card)} is lost`;
  return `${broken}, and ${run.includes(card) ? "other runs cannot pick up all its cards" : "its cards use up other runs"}: ${left}`;
}

export function aftermathClause(thread: Thread, aftermath: Aftermath, omit: Omissions): string {
  const { setback, card, isCertain, cost } = aftermath;
  if (setback.kind === "scatters") return scatteringClause(thread, aftermath);
  if (setback.kind === "late") {
    const end =
      setback.victim === card && isCertain
        ? ` and is stranded${totalOf(cost)}`
        : `, which ends up costing ${price(cost)}`;
    return `${blockageClause(setback, thread, omit)}${end}`;
  }
  const { host, victim } = setback;
  const [goal, prize] = [the(thread.goal), stockCard(host, thread, true)];
  if (setback.kind === "shares")
    return `the first chance left for ${goal} is ${prize}, which ${the(victim)} needs too, and whichever has to wait, it costs ${price(cost)}`;
  const contest = setback.isBeneath
    ? `${goal} uses up ${prize}, which ${the(victim)} beneath needed`
    : `${goal} and ${the(victim)} both want ${prize}, and only one can have it`;
  return victim === card ? contest : `${contest}, and in the end that costs ${price(cost)}`;
}
