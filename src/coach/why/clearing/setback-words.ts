// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign, rankName } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import { cardsCounted, rankOfCard, ranksOf, the, theCards } from "../phrases.ts";
import type { Fate, Host, Omissions, Thread } from "./facts.ts";

export const hostInWords = ({ host, isFromStock }: Host) =>
  `the ${isFromStock ? "stock's " : ""}${cardSign(host)}`;

/** "the stock's 6♥", or where there is no room to name another card, "the stock's last 6". */
export function stockCard(card: Card, { stock }: Thread, isBrief = false): string {
  const twins = stock.filter((each) => rankOf(each) === rankOf(card));
  if (!twins.includes(card)) return `the tray's ${rankOfCard(card)}`;
  if (!isBrief) return hostInWords({ host: card, isFromStock: true });
  if (twins.length === 1) return `the stock's ${rankOfCard(card)}`;
  const which = card === twins.at(-1) ? "last" : ["next", "second", "third"][twins.indexOf(card)];
  return `the stock's ${which} ${rankOfCard(card)}`;
}

/** Words to follow "and". `named` is the card that has just been spoken of. Only what every line leaves is stranded outright. */
function outcome({ card, certainty, cost, wasWin }: Fate, named?: Card): string {
  const cards = `${cost > 1 ? cardsCounted(cost) : "a card"}${wasWin ? "" : " more"}`;
  const name = card && (card === named ? "it" : the(card));
  if (!name) return `you must leave ${cards}`;
  if (certainty === "sometimes")
    return cost > 1 ? `you must leave ${cards}` : `you must leave ${name} or another card`;
  const stranded = certainty === "always" ? `${name} is stranded` : `even the best play strands ${name}`;
  return cost > 1 ? `${stranded}: you must leave ${cards}` : stranded;
}

/** What becomes of the card whose being missed does the harm, and that card if the words end on it. */
function missing({ when, run, opens, goal, isMissed, wait, stock }: Thread): [string, Card?] {
  const [, first] = run as readonly [Card, Card];
  if (!isMissed) return [`${the(goal)} can be reached only with cards that other runs need`, goal];
  if (when === "later" || (opens && goal !== opens.card && goal !== first)) return ["that run is broken"];
  if (opens && goal === opens.card)
    return [
      `${the(goal)} is uncovered too late for that ${opens.run.length > 2 ? "run" : rankOfCard(opens.run[0])}`,
      goal,
    ];
  const draws = wait > 1 ? `${inWords(wait)} draws` : "one draw";
  const isTooLate = opens && wait > stock.indexOf(opens.run[0]) + 1;
  const upshot = isTooLate ? ", which is too late for that" : "";
  return [`${the(goal)} must wait at least ${draws} for another chance${upshot}`, goal];
}

const however = (card: Card, { cost }: Fate) =>
  `however you clear ${the(card)}, it costs ${cost > 1 ? "cards" : "a card"} elsewhere`;

export function setbackClause(thread: Thread, omit: Omissions): string {
  const { goal, setback, fate } = thread;
  const unnamed = { ...fate, card: undefined };
  if (setback?.kind === "contest") {
    const { host, isFromStock, rival, isClash, isDirect } = setback;
    const prize = isFromStock
      ? stockCard(host, thread, omit.rivals)
      : omit.steps
        ? `one ${rankOfCard(host)}`
        : the(host);
    if (isClash)
      return `you can clear ${the(goal)} or ${the(rival)}, but not both: they compete for ${prize}`;
    const example = `${isDirect ? "it takes" : "the run to it uses up"} ${prize}, which ${the(rival)} needed`;
    return `${however(goal, fate)}: at best ${example}`;
  }
  if (setback?.kind === "links") {
    const { rank, guests } = setback;
    const [one, many] = [rankName(rank), guests.length > 1];
    const others = omit.rivals ? (many ? "other runs" : "another run") : theCards(guests);
    const needed = `the table's other ${many ? `${one}s are` : `${one} is`} needed for ${others}`;
    return `you are ${aRank(rank)} short, as ${needed}, and ${outcome(omit.rivals ? unnamed : fate)}`;
  }
  if (setback?.kind === "fork") return `this run can take one of them but not both, and ${outcome(fate)}`;
  if (setback?.kind === "early")
    return `you can go on to ${the(goal)} at once, but that run misses ${the(setback.rival)}, and ${outcome(fate, setback.rival)}`;
  if (setback) {
    const { victim, missed } = setback;
    const run =
      missed[1] === victim ? "" : `the run ${ranksOf(missed.slice(1, missed.indexOf(victim) + 1))} on `;
    const chance = `${run}${stockCard(missed[0], thread, omit.rivals)}`;
    if (!setback.isForced)
      return `${however(goal, fate)}: at best it goes so late that ${the(victim)} under it misses ${chance}`;
    const upshot = outcome(omit.steps && fate.card !== victim ? unnamed : fate, victim);
    return `${the(goal)} goes too late, so ${the(victim)} under it misses ${chance}, and ${upshot}`;
  }
  const [clause, named] = missing(thread);
  return `${clause}, and ${outcome(fate, named)}`;
}
