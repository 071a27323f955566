// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { cardSign, rankName } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import {
  anyOf,
  cardOrRank,
  cardsCounted,
  rankBeside,
  rankOfCard,
  ranksOf,
  the,
  theCards,
} from "../phrases.ts";
import {
  type Aftermath,
  type Doubling,
  LONGEST_SPELT,
  type Omissions,
  type Ousting,
  type Outlook,
  type Run,
  runUpTo,
  type Shortfall,
  type Thread,
  TINY_RUN,
} from "./facts.ts";

type Kind<Name> = Outlook & { readonly kind: Name };

const ORDINALS = ["first", "second", "third"];
const PEAKS = ["left", "middle", "right"];
/** A card further down the stock than this is a long wait. */
const SOON = 4;
/** A longer list of cards reads as noise. */
const MOST_RIVALS = 2;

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
function lackClause({ needs, stock }: Thread): string {
  const hosts = stock.filter((card) => needs.includes(rankOf(card)));
  if (hosts.length === 0) return `the stock has no ${eitherOf(needs)}`;
  const ranks = needs.filter((rank) => hosts.some((card) => rankOf(card) === rank));
  return `the stock's ${hosts.length > 1 ? "last" : "only"} ${eitherOf(ranks)} goes by while it is covered`;
}

/** What the stock still has for the goal. */
function delayClause(thread: Thread, omit: Omissions): string {
  const { goal, needs, stock, aftermath } = thread;
  const { host, until } = aftermath.wait;
  if (!until) return `${the(goal)} needs ${anyOf(needs)} from elsewhere`;
  if (!host)
    return `${the(goal)} must wait for another run${aftermath.card === goal ? ` (${lackClause(thread)})` : ""}`;
  const depth = stock.indexOf(host) + 1;
  const isFirst = host === stock.find((card) => needs.includes(rankOf(card)));
  const next = isFirst ? `next ${eitherOf(needs)}` : `first ${eitherOf(needs)} that it can reach`;
  // A run reaches it sooner than that, which matters to a card beneath.
  if (host !== until && aftermath.card !== goal) return `${the(goal)} has to wait for a later run`;
  if (host !== until)
    return `${the(goal)} has to wait for a later run (the stock's ${next} is ${cardsCounted(depth)} down)`;
  const where =
    host === stock.at(-1) ? ", the very last card" : depth > SOON ? `, ${cardsCounted(depth)} down` : "";
  return `${the(goal)} has to wait for ${stockCard(host, thread, omit.rivals)}${where}`;
}

/** Why the stock's later cards do not make up for one that goes by. */
function laterClause(
  { card, needs, standIn, isLost, hasChance, sufferer }: Aftermath,
  omit: Omissions,
): string {
  if (standIn) {
    const rival = omit.steps ? rankBeside(rankOf(standIn.rival), card) : the(standIn.rival);
    return `, and has to take the ${rankOfCard(standIn.host)} that ${rival} needs`;
  }
  if (hasChance && isLost) return `, and no later ${eitherOf(needs)} can be spared for it`;
  return hasChance && sufferer
    ? `, and a later ${eitherOf(needs)} comes too late for what lies under it`
    : "";
}

/** What a card of the stock would have done for one that is still covered. */
function chanceClause({ played, aftermath }: Thread, omit: Omissions): string {
  const { card } = aftermath;
  // A run is on offer only as far as the card played.
  const end = aftermath.run.indexOf(played as Card);
  const run = end < 0 ? aftermath.run : aftermath.run.slice(0, end);
  const length = run.length - 1;
  if (length <= TINY_RUN && aftermath.run[1] === card) return `goes by${laterClause(aftermath, omit)}`;
  if (!run.includes(card)) return `goes by, and with it the run ${ranksOf(runUpTo(aftermath.run, card))}`;
  return length > LONGEST_SPELT
    ? `offers a run of ${cardsCounted(length)}`
    : `offers the run ${ranksOf(run.slice(1))}`;
}

/** For a card under the goal. */
function victimClause(thread: Thread, omit: Omissions): string {
  const { stock, aftermath } = thread;
  const { card, run, needs, wait, outlook } = aftermath;
  const delay = wait.until ? delayClause(thread, omit) : `${the(thread.goal)} is in the way too long`;
  const [beneath, turned] = [`${the(card)} beneath`, stockCard(run[0], thread, omit.played)];
  const last = stock.findLast((host) => needs.includes(rankOf(host)));
  const isInReach = !!last && stock.indexOf(last) >= stock.indexOf(run[0]);
  const isTooLate =
    isInReach && wait.until && wait.until === wait.host && stock.indexOf(last) <= stock.indexOf(wait.until);
  const tooLate = `${delay}, and by then the stock has no ${eitherOf(needs)} left`;
  if (outlook.kind !== "left")
    return isTooLate
      ? `${tooLate} for ${beneath}${aftermath.isLost ? "" : ", and you cannot afford the cards that a run to it would take"}`
      : `${delay}, so ${beneath} is still covered when ${turned} ${chanceClause(thread, omit)}`;
  const fate = `is ${outlook.isStranded ? "stranded" : "left"}${lossesClause(aftermath)}`;
  if (isTooLate) return `${tooLate}, so ${beneath} ${fate}`;
  return last && run[1] === card
    ? `${delay}, so you cannot dig down to ${beneath} before the stock's last ${rankOfCard(last)} goes by, and it ${fate}`
    : `${delay}, so ${beneath} misses the run ${ranksOf(runUpTo(run, card))} that would have cleared it, and ${fate}`;
}

/** What is left by every line that clears a card, if that is one of a few: "the K♣", or "a 4 or a King". */
function priceOf(card: Card, clash: Shortfall | undefined, omit: Omissions): string | undefined {
  const rivals = clash?.cards.includes(card) ? clash.cards.filter((each) => each !== card) : [];
  if (rivals.length === 0 || rivals.length > MOST_RIVALS) return undefined;
  const ranks = [...new Set(rivals.map(rankOf))];
  if (!omit.rivals && ranks.length === rivals.length) return list(rivals.map(the), "or");
  return list(
    ranks.map((rank) => rankBeside(rank, card)),
    "or",
  );
}

function leftClause(left: Kind<"left">, thread: Thread, price = "another card"): string {
  const card = `${the(thread.goal)}${left.isStranded ? " is stranded" : ""}${lossesClause(thread.aftermath)}`;
  if (left.isStranded) return `${card}: ${lackClause(thread)}`;
  return `even the best play leaves ${card}: ${lackClause(thread)}, and any other run to it strands ${price}`;
}

/** "the run 5-4-3", unless that is more than a reader would follow. */
const runInWords = (run: Run) =>
  run.length - 1 > LONGEST_SPELT ? "a long run" : `the run ${ranksOf(run.slice(1))}`;

const runOn = (run: Run, thread: Thread, omit: Omissions) =>
  `${run.length > 2 ? `${runInWords(run)} on ` : ""}${stockCard(run[0], thread, omit.rivals)}`;

/** For a way that uses up a card of the table. */
function linkClause({ way, host, run }: Ousting, thread: Thread, omit: Omissions): string {
  const wanted = runOn(run, thread, omit);
  if (thread.when === "later" && way[0] === thread.run[0])
    return `${the(host)} has to stand in for it, but that is needed for ${wanted} too, and cannot serve both`;
  const how = thread.stock.includes(way[0])
    ? `${ranksOf(way.slice(1))} on ${stockCard(way[0], thread, omit.rivals)}`
    : ranksOf(way);
  return `you can still reach ${the(thread.goal)}, by ${how}, but that uses up ${the(host)}, which you need later for ${wanted}`;
}

/** For a way that uses up a card of the stock. */
function turnClause(
  { way, host, rival, run, isBeneath, isLeft, needs }: Ousting,
  thread: Thread,
  omit: Omissions,
): string {
  const other = `${the(rival)}${isBeneath ? " beneath" : ""}`;
  const how = way.length > 2 ? `, by the run ${ranksOf(way.slice(1))}` : "";
  const cost = `you can still clear ${the(thread.goal)} with ${stockCard(host, thread, omit.rivals)}${how}`;
  if (isLeft) return `${cost}, but that leaves no ${eitherOf(needs)} to spare for ${other}`;
  // The stock may well have another card for the rival, later on.
  const use = run.length > 2 ? `for ${runInWords(run)}, starting with ${other}` : `to clear ${other} in time`;
  return `${cost}, but you need that ${rankOfCard(host)} ${use}`;
}

function splitClause({ rival }: Kind<"splits">, { run, goal, played, isLast }: Thread): string {
  const why = isLast ? "" : `, as no other ${rankOfCard(played as Card)} can be spared for it`;
  return `that ${rankOfCard(run[0])} from the stock can lead to ${the(goal)} or to ${the(rival)}, but not to both${why}`;
}

function doublingClause(doubling: Doubling, thread: Thread, omit: Omissions): string {
  const [{ way }, { goal }] = [doubling, thread];
  const still = (aim: string) => `you can still ${aim}, by ${ranksOf(way)}, but`;
  if ("later" in doubling) {
    const needed = thread.run.slice(1).filter((card) => rankOf(card) === rankOf(goal));
    const aim = needed.length > 1 ? `clear ${theCards(needed)}` : `reach ${the(goal)}`;
    return `${still(aim)} that spends ${inWords(needed.length + 1)} ${rankOfCard(goal)}s where ${inWords(needed.length)} would do, and leaves you one short for ${runOn(doubling.later, thread, omit)}`;
  }
  const { missed, isBeneath } = doubling;
  if (isBeneath)
    return `${still(`reach ${the(goal)}`)} that uses up the ${rankOfCard(way.at(-2) as Card)} too soon, and the run stops short of ${the(missed)} beneath`;
  return rankOf(missed) === rankOf(goal)
    ? `this run, ${ranksOf(way)}, has room for only one of ${theCards([goal, missed])}, when both had to go`
    : `this run can come back for ${the(goal)}, by ${ranksOf(way)}, or go on to ${the(missed)}, but not both`;
}

/** "column 3 opens too late". */
function lateOpening({ blocks }: Thread): string {
  if ("column" in blocks) return `column ${blocks.column} opens too late`;
  const names = blocks.peaks.map((peak) => PEAKS[peak - 1] as string);
  return `the ${list(names)} ${names.length > 1 ? "peaks open" : "peak opens"} too late`;
}

/** For a goal of which no more can be said than that it goes late. */
function waitClause(thread: Thread, omit: Omissions, price?: string): string {
  const { goal, needs, when } = thread;
  const { wait, sufferer, outwaits, standIn, isLost } = thread.aftermath;
  if (sufferer && wait.isLate && (when === "now" || wait.until)) {
    const late = `${delayClause(thread, omit)}, so ${lateOpening(thread)}`;
    if (omit.steps) return `${late} for the cards beneath`;
    return outwaits
      ? `${late}: the stock's last ${eitherOf(outwaits)} goes by before you get down to ${the(sufferer)}`
      : `${late} for ${the(sufferer)} beneath`;
  }
  const need = `${the(goal)} needs ${anyOf(needs)} from elsewhere`;
  if (price) return `${need}, and however you get it one, ${price} is stranded instead`;
  if (standIn)
    return `${the(goal)} has to take ${stockCard(standIn.host, thread, omit.rivals)} instead, which ${cardOrRank(standIn.rival, omit.steps)} needs`;
  return isLost
    ? `${need}, and all that could take it are needed for other cards, so even the best play leaves it`
    : `${delayClause(thread, omit)}, and clearing it that way spoils another run`;
}

export function aftermathClause(thread: Thread, omit: Omissions, clash?: Shortfall): string {
  const { card, outlook, cost } = thread.aftermath;
  if (card !== thread.goal) return victimClause(thread, omit);
  switch (outlook.kind) {
    case "left":
      return leftClause(outlook, thread, priceOf(card, clash, omit));
    case "ousts":
      return (outlook.host === outlook.way[0] ? turnClause : linkClause)(outlook, thread, omit);
    case "doubles":
      return doublingClause(outlook, thread, omit);
    case "splits":
      return splitClause(outlook, thread);
    case "either":
      return `whichever you leave behind ${"column" in thread.blocks ? `costs you at least ${cardsCounted(cost)}` : "keeps a peak shut too long"}`;
    case "waits":
      return waitClause(thread, omit, priceOf(card, clash, omit));
  }
}
