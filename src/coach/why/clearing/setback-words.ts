// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign, rankName } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { anyOf, cardsCounted, rankOfCard, ranksOf, the } from "../phrases.ts";
import { type Aftermath, type Omissions, type Outlook, runUpTo, type Thread, TINY_RUN } from "./facts.ts";

type Kind<Name> = Outlook & { readonly kind: Name };

const PEAKS = ["left", "middle", "right"];
/** A card further down the stock than this is a long wait. */
const SOON = 4;

const eitherOf = (ranks: readonly number[]) => list(ranks.map(rankName), "or");

/** "the stock's 6♥". With no room to name it, "the stock's last 6", or "a 6 in the stock" where a reader would have to count. */
export function stockCard(card: Card, { stock }: Thread, isBrief = false): string {
  const twins = stock.filter((each) => rankOf(each) === rankOf(card));
  if (!twins.includes(card)) return `the tray's ${rankOfCard(card)}`;
  if (!isBrief) return `the stock's ${cardSign(card)}`;
  if (twins.length === 1) return `the stock's ${rankOfCard(card)}`;
  return card === twins.at(-1)
    ? `the stock's last ${rankOfCard(card)}`
    : `${aRank(rankOf(card))} in the stock`;
}

/** To follow a card that is left: ", with the two cards under it". */
export const loadClause = (buries: number) =>
  buries > 0 ? `, with the ${buries === 1 ? "card" : cardsCounted(buries)} under it` : "";

/** The same. Other cards may be cleared in their place, and to count more than the mistake cost would mislead. */
export function lossesClause({ buries, wanted, cost }: Aftermath): string {
  if (wanted === 0 || cost === 1) return "";
  return buries === wanted && buries < cost ? loadClause(buries) : ", with all that lies under it";
}

/** For a goal that no card of the stock comes in time for. */
function lackClause({ needs, stock }: Thread): string {
  const hosts = stock.filter((card) => needs.includes(rankOf(card)));
  if (hosts.length === 0) return `the stock has no ${eitherOf(needs)}`;
  return `the stock's ${hosts.length > 1 ? "last" : "only"} ${eitherOf(needs)} goes by while it is covered`;
}

/** What the stock still has for the goal. */
function delayClause(thread: Thread, omit: Omissions): string {
  const { goal, needs, stock, aftermath } = thread;
  const { host, until } = aftermath.wait;
  if (!until) return `${the(goal)} needs ${anyOf(needs)} from elsewhere`;
  if (!host) return `${the(goal)} must wait for another run (${lackClause(thread)})`;
  const depth = stock.indexOf(host) + 1;
  // A run reaches it sooner than that, which matters to a card beneath.
  if (host !== until && aftermath.card !== goal) return `${the(goal)} has to wait for a later run`;
  if (host !== until)
    return `${the(goal)} has to wait (its next ${eitherOf(needs)} is ${cardsCounted(depth)} down the stock)`;
  const where =
    host === stock.at(-1) ? ", the very last card" : depth > SOON ? `, ${cardsCounted(depth)} down` : "";
  return `${the(goal)} has to wait for ${stockCard(host, thread, omit.rivals)}${where}`;
}

/** For a card under the goal. */
function victimClause(thread: Thread, omit: Omissions): string {
  const { goal, stock, aftermath } = thread;
  const { card, run, needs, wait, outlook } = aftermath;
  const delay = wait.until ? delayClause(thread, omit) : `${the(goal)} is in the way too long`;
  const [beneath, turned] = [`${the(card)} beneath`, stockCard(run[0], thread, omit.played)];
  if (outlook.kind !== "left") {
    const chance =
      run.length - 1 > TINY_RUN || run[1] !== card ? `offers the run ${ranksOf(run.slice(1))}` : "goes by";
    return `${delay}, so ${beneath} is still covered when ${turned} ${chance}`;
  }
  const fate = `is ${outlook.isStranded ? "stranded" : "left"}${lossesClause(aftermath)}`;
  const last = stock.findLast((host) => needs.includes(rankOf(host)));
  if (last && wait.until && wait.until === wait.host && stock.indexOf(last) <= stock.indexOf(wait.until))
    return `${delay}, and by then the stock has no ${eitherOf(needs)} left, so ${beneath} ${fate}`;
  return last && run[1] === card
    ? `${delay}, so you cannot dig down to ${beneath} before the stock's last ${rankOfCard(last)} goes by, and it ${fate}`
    : `${delay}, so ${beneath} misses the run ${ranksOf(runUpTo(run, card))} that would have cleared it, and ${fate}`;
}

function leftClause({ isStranded }: Kind<"left">, thread: Thread): string {
  const card = `${the(thread.goal)}${isStranded ? " is stranded" : ""}${lossesClause(thread.aftermath)}`;
  return isStranded
    ? `${card}: ${lackClause(thread)}`
    : `even the best play leaves ${card}: ${lackClause(thread)}, and any other run to it strands another card`;
}

function contestClause(contest: Kind<"shared">, thread: Thread, omit: Omissions): string {
  const { host, rival, isBeneath, isOnly } = contest;
  const [goal, chance] = [the(thread.goal), stockCard(host, thread, omit.rivals)];
  if (isBeneath) return `${goal} uses up ${chance}, which ${the(rival)} beneath needed`;
  // Unless it is the first chance in every line, a run may reach the card sooner.
  if (host !== thread.aftermath.wait.until)
    return `${goal} and ${the(rival)} both want ${chance}, and it can take only one`;
  return `${goal} has to wait for ${chance}, which ${the(rival)} needs too, and ${isOnly ? "one of them goes without" : "it cannot take both"}`;
}

function scarcityClause({ count, hosts }: Kind<"scarce">, { goal, needs }: Thread): string {
  const ranks = needs.filter((rank) => hosts.some((host) => rankOf(host) === rank));
  const names = ranks.map((rank) => `${rankName(rank)}${hosts.length > 1 ? "s" : ""}`);
  return `the stock has only ${inWords(hosts.length)} ${list(names, "or")} for the table's ${inWords(count)} ${rankOfCard(goal)}s, and even the best play leaves one of them`;
}

/** "column 3 opens too late". */
function lateOpening({ blocks }: Thread): string {
  if ("column" in blocks) return `column ${blocks.column} opens too late`;
  const names = blocks.peaks.map((peak) => PEAKS[peak - 1] as string);
  return `the ${list(names)} ${names.length > 1 ? "peaks open" : "peak opens"} too late`;
}

export function aftermathClause(thread: Thread, omit: Omissions): string {
  const { card, outlook, wait, sufferer, cost } = thread.aftermath;
  if (card !== thread.goal) return victimClause(thread, omit);
  switch (outlook.kind) {
    case "left":
      return leftClause(outlook, thread);
    case "shared":
      return contestClause(outlook, thread, omit);
    case "scarce":
      return scarcityClause(outlook, thread);
    case "either":
      return `whichever you leave behind ${"column" in thread.blocks ? `costs you at least ${cardsCounted(cost)}` : "keeps a peak shut too long"}`;
    case "waits":
      return `${delayClause(thread, omit)}, ${sufferer && wait.isLate ? `so ${lateOpening(thread)} for ${omit.steps ? "the cards" : the(sufferer)} beneath` : "and clearing it that way spoils another run"}`;
  }
}
