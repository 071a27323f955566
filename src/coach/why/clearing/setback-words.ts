// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign, rankName } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { anyOf, cardsCounted, rankOfCard, ranksOf, the } from "../phrases.ts";
import {
  type Aftermath,
  LONGEST_SPELT,
  type Omissions,
  type Ousting,
  type Outlook,
  type Run,
  runUpTo,
  spoiltRun,
  type Thread,
  TINY_RUN,
} from "./facts.ts";

type Kind<Name> = Outlook & { readonly kind: Name };

const ORDINALS = ["first", "second", "third"];
const PEAKS = ["left", "middle", "right"];
/** A card further down the stock than this is a long wait. */
const SOON = 4;

const eitherOf = (ranks: readonly number[]) => list(ranks.map(rankName), "or");

/** "the stock's 6♥", or with no room to name it, "the stock's second 6". */
export function stockCard(card: Card, { stock }: Thread, isBrief = false): string {
  const twins = stock.filter((each) => rankOf(each) === rankOf(card));
  if (!twins.includes(card)) return `the tray's ${rankOfCard(card)}`;
  if (!isBrief) return `the stock's ${cardSign(card)}`;
  if (twins.length === 1) return `the stock's ${rankOfCard(card)}`;
  return `the stock's ${card === twins.at(-1) ? "last" : ORDINALS[twins.indexOf(card)]} ${rankOfCard(card)}`;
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
function lackClause({ needs, stock }: Thread, goal?: string): string {
  const hosts = stock.filter((card) => needs.includes(rankOf(card)));
  if (hosts.length === 0) return `the stock has no ${eitherOf(needs)}${goal ? ` for ${goal}` : ""}`;
  return `the stock's ${hosts.length > 1 ? "last" : "only"} ${eitherOf(needs)} goes by while ${goal ?? "it"} is covered`;
}

/** What the stock still has for the goal. */
function delayClause(thread: Thread, omit: Omissions): string {
  const { goal, needs, stock, aftermath } = thread;
  const { host, until } = aftermath.wait;
  if (!until) return `${the(goal)} needs ${anyOf(needs)} from elsewhere`;
  if (!host)
    return `${the(goal)} must wait for another run${aftermath.card === goal ? ` (${lackClause(thread)})` : ""}`;
  const depth = stock.indexOf(host) + 1;
  // A run reaches it sooner than that, which matters to a card beneath.
  if (host !== until && aftermath.card !== goal) return `${the(goal)} has to wait for a later run`;
  if (host !== until)
    return `${the(goal)} has to wait for a later run (the stock's next ${eitherOf(needs)} is ${cardsCounted(depth)} down)`;
  const where =
    host === stock.at(-1) ? ", the very last card" : depth > SOON ? `, ${cardsCounted(depth)} down` : "";
  return `${the(goal)} has to wait for ${stockCard(host, thread, omit.rivals)}${where}`;
}

/** For a card under the goal. */
function victimClause(thread: Thread, omit: Omissions): string {
  const { stock, aftermath } = thread;
  const { card, run, needs, wait, outlook } = aftermath;
  const delay = wait.until
    ? delayClause(thread, omit)
    : `${the(thread.goal)} has to come off another way, and that holds up the rest of the ${"column" in thread.blocks ? "column" : "peak"}`;
  const [beneath, turned] = [`${the(card)} beneath`, stockCard(run[0], thread, omit.played)];
  if (outlook.kind !== "left") {
    const chance =
      run.length - 1 > TINY_RUN || run[1] !== card ? `offers the run ${ranksOf(run.slice(1))}` : "goes by";
    return `${delay}, so ${beneath} is still covered when ${turned} ${chance}`;
  }
  const fate = `is ${outlook.isStranded ? "stranded" : "left"}${lossesClause(aftermath)}`;
  const last = stock.findLast((host) => needs.includes(rankOf(host)));
  const isInReach = !!last && stock.indexOf(last) >= stock.indexOf(run[0]);
  if (isInReach && wait.until && wait.until === wait.host && stock.indexOf(last) <= stock.indexOf(wait.until))
    return `${delay}, and by then the stock has no ${eitherOf(needs)} left, so ${beneath} ${fate}`;
  return last && run[1] === card
    ? `${delay}, so you cannot dig down to ${beneath} before the stock's last ${rankOfCard(last)} goes by, and it ${fate}`
    : `${delay}, so ${beneath} misses the run ${ranksOf(runUpTo(run, card))} that would have cleared it, and ${fate}`;
}

function leftClause(left: Kind<"left">, thread: Thread): string {
  const card = `${the(thread.goal)}${left.isStranded ? " is stranded" : ""}${lossesClause(thread.aftermath)}`;
  if (!left.isStranded)
    return `${lackClause(thread, the(thread.goal))}, and any other run to it strands another card instead`;
  // The same cards of the stock went by in the best line too.
  const isByRun = (spoiltRun(thread)?.indexOf(thread.goal) ?? 0) > 1;
  return `${card}: ${lackClause(thread)}${isByRun ? ", so it had to go as part of that run" : ""}`;
}

/** "the run 5-4-3", unless that is more than a reader would follow. */
const runInWords = (run: Run) =>
  run.length - 1 > LONGEST_SPELT ? "a long run" : `the run ${ranksOf(run.slice(1))}`;

/** For a way that uses up a card of the table. */
function linkClause({ way, host, run }: Ousting, thread: Thread, omit: Omissions): string {
  const wanted = `${runInWords(run)} on ${stockCard(run[0], thread, omit.rivals)}`;
  if (thread.when === "later" && way[0] === thread.run[0])
    return `${the(host)} has to stand in for it, but that is needed for ${wanted} too, and cannot serve both`;
  const how = thread.stock.includes(way[0])
    ? `${ranksOf(way.slice(1))} on ${stockCard(way[0], thread, omit.rivals)}`
    : ranksOf(way);
  return `you can still reach ${the(thread.goal)}, by ${how}, but that uses up ${the(host)}, which you need later for ${wanted}`;
}

/** For a way that uses up a card of the stock. */
function turnClause(
  { way, host, rival, run, isBeneath, isLeft, needs, stake, hasOthers }: Ousting,
  thread: Thread,
  omit: Omissions,
): string {
  const other = `${the(rival)}${isBeneath ? " beneath" : ""}`;
  const how = way.length > 2 ? ` (by ${runInWords(way)})` : "";
  const contest = `you can clear ${the(thread.goal)} with ${stockCard(host, thread, omit.rivals)}${how}, but ${other} needs that ${rankOfCard(host)}`;
  // The stock may well have another card for the rival, later on.
  if (stake && !isLeft)
    return `${contest}, to uncover ${omit.steps ? aRank(rankOf(stake.card)) : the(stake.card)} before ${stockCard(stake.turned, thread, true)} goes by`;
  if (isLeft) return `${contest}, as no other ${eitherOf(needs)} can be spared for it`;
  return `${contest}${run.length > 2 ? `, to start ${runInWords(run)}` : hasOthers ? " too, as the stock's other chances for the two come too late or are wanted elsewhere" : " too"}`;
}

function splitClause({ rival, isLeft, hasLater }: Kind<"splits">, { run, goal }: Thread): string {
  const later = isLeft ? "no later card can be spared for the other" : "the other has to wait too long";
  return `the run from that stock ${rankOfCard(run[0])} breaks in two: it can reach ${the(goal)} or ${the(rival)} but not both, and ${hasLater ? later : "the stock has nothing later for the other"}`;
}

/** "column 3 opens too late". */
function lateOpening({ blocks }: Thread): string {
  if ("column" in blocks) return `column ${blocks.column} opens too late`;
  const names = blocks.peaks.map((peak) => PEAKS[peak - 1] as string);
  return `the ${list(names)} ${names.length > 1 ? "peaks open" : "peak opens"} too late`;
}

/** For a goal of which no more can be said than that it goes late. */
function waitClause(thread: Thread, omit: Omissions): string {
  const { wait, sufferer } = thread.aftermath;
  if (thread.when === "later" && wait.isLate && !wait.until)
    return `that run stops before ${the(thread.goal)}, and any other way to reach it takes cards that are needed elsewhere`;
  const harm =
    sufferer && wait.isLate
      ? `so ${lateOpening(thread)} for ${omit.steps ? "the cards" : the(sufferer)} beneath`
      : "and clearing it that way spoils another run";
  return `${delayClause(thread, omit)}, ${harm}`;
}

export function aftermathClause(thread: Thread, omit: Omissions): string {
  const { card, outlook, cost } = thread.aftermath;
  if (card !== thread.goal) return victimClause(thread, omit);
  switch (outlook.kind) {
    case "left":
      return leftClause(outlook, thread);
    case "ousts":
      return (outlook.host === outlook.way[0] ? turnClause : linkClause)(outlook, thread, omit);
    case "splits":
      return splitClause(outlook, thread);
    case "either":
      return `whichever you leave behind ${"column" in thread.blocks ? `costs you at least ${cardsCounted(cost)}` : "keeps a peak shut too long"}`;
    case "waits":
      return waitClause(thread, omit);
  }
}
