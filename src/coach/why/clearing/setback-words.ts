// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { cardSign } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { anyOf, cardsCounted, rankOfCard, ranksOf, the } from "../phrases.ts";
import type { Aftermath, Run, Setback, Thread } from "./facts.ts";
import { type Omissions, runUpTo, type Twins, type Until } from "./facts.ts";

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
  const cards = runUpTo(run, card);
  return `${cards.length > 1 ? `the run ${ranksOf(cards)} on ` : ""}${stockCard(run[0], thread, omit.rivals)}`;
}

const price = (cost: number) => (cost > 1 ? cardsCounted(cost) : "a card");

/** To follow the one card that is named. */
const totalOf = (cost: number) => (cost > 1 ? `, at a cost of ${price(cost)} in all` : "");

function delayedUntil({ card, isHost }: Until, thread: Thread, isBrief = true): string {
  const turned = stockCard(card, thread, isBrief);
  return `cannot go until ${isHost ? `${turned} is turned` : `a run from ${turned}`}`;
}

function blockageClause(
  { victim, run, until }: Setback & { readonly kind: "late" },
  thread: Thread,
  omit: Omissions,
): string {
  const [goal, chance] = [the(thread.goal), chanceFor(victim, run, thread, omit)];
  if (!until) return `${the(victim)}, under ${goal}, cannot be reached in time for ${chance}`;
  // Two cards of one rank are told apart by their suits, if by anything.
  const delay = delayedUntil(until, thread, omit.rivals || rankOf(until.card) !== rankOf(run[0]));
  return `${goal} ${delay}, so ${the(victim)} beneath misses ${chance}`;
}

/** The card that is left is named only where a reader can see what it has to do with the run. */
function outcome({ card, needs, isNear, isCertain, cost }: Aftermath): string {
  if (!isNear && !isCertain) return `no other play makes up for that: it costs ${price(cost)}`;
  // A line that is as good may leave another card.
  return `you must leave ${the(card)} (it needs ${anyOf(needs)})${isCertain ? "" : " or another card"}${totalOf(cost)}`;
}

/** Why no other card of the rank will do, in brackets. */
function twinsClause({ used, inside, left }: Twins, played: Card): string {
  const [rank, count] = [rankOfCard(played), used + left];
  if (count === 0) return inside > 0 ? ` (it needs every ${rank} on the table)` : "";
  const why = list(
    [used > 0 && "needed earlier", left > 0 && "out of reach"].filter((each) => each !== false),
    "or",
  );
  const others = count > 1 ? `other ${rank}s are` : `other ${rank} is`;
  return ` (${inside > 0 ? `it takes ${inWords(inside + 1)} ${rank}s, and ` : ""}the ${others} ${why})`;
}

function waitingClause(until: Until | undefined, thread: Thread, aftermath: Aftermath): string {
  const { card, needs, isCertain, buries, cost } = aftermath;
  if (card === thread.goal && !isCertain)
    return `${the(card)} can get ${anyOf(needs)} only by taking it from another card, and whichever goes without, it costs at least ${price(cost)}`;
  const load = buries > 0 ? `, with ${cardsCounted(buries)} under it,` : "";
  const wait = until ? `${delayedUntil(until, thread)}, and` : "must go some other way, and then";
  return `${the(thread.goal)}${load} ${wait} ${outcome(aftermath)}`;
}

export function aftermathClause(thread: Thread, aftermath: Aftermath, omit: Omissions): string {
  const { setback, card, isCertain, cost } = aftermath;
  const goal = the(thread.goal);
  if (thread.fork && setback.kind !== "late")
    return `whichever you leave behind, it costs at least ${price(cost)}`;
  switch (setback.kind) {
    case "shrinks":
      return `that run ${setback.takes > 0 ? `takes only ${cardsCounted(setback.takes)}` : "never starts"}${twinsClause(setback.twins, thread.played as Card)}, and ${outcome(aftermath)}`;
    case "unready":
      return setback.isSure
        ? `${the(setback.card)} cannot be reached by then, so that run is lost, and ${outcome(aftermath)}`
        : `to uncover ${the(setback.card)} in time takes a card that is needed later, and ${outcome(aftermath)}`;
    case "waits":
      return waitingClause(setback.until, thread, aftermath);
    case "late": {
      const isStranded = setback.victim === card && isCertain;
      const end = isStranded ? ` and is stranded${totalOf(cost)}` : `, which ends up costing ${price(cost)}`;
      return `${blockageClause(setback, thread, omit)}${end}`;
    }
    case "shares":
    case "robs": {
      const [prize, victim] = [stockCard(setback.host, thread, true), the(setback.victim)];
      if (setback.kind === "shares")
        return `the first chance left for ${goal} is ${prize}, which ${victim} needs too, and whichever has to wait, it costs ${price(cost)}`;
      const contest = setback.isBeneath
        ? `${goal} uses up ${prize}, which ${victim} beneath needed`
        : `${goal} and ${victim} both want ${prize}, and only one can have it`;
      return setback.victim === card ? contest : `${contest}, and in the end that costs ${price(cost)}`;
    }
  }
}
