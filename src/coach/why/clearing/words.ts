import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign } from "../../../cards/names.ts";
import type { ClearingLoss, Diagnosis } from "../facts.ts";
import { capital, list, number, rankOfCard, the, theCards, unprovedClause } from "../phrases.ts";
import { type ClearingSpent, type Run, type Stranded, sharedRanks, type Thread } from "./facts.ts";

/** What a text leaves unnamed to keep its cards few: the cards played and turned, and those that compete with the stranded one. */
interface Omissions {
  readonly played?: boolean;
  readonly rivals?: boolean;
}

type RunSpent = ClearingSpent & { readonly kind: "run" };

/** Nobody would call a run of this many cards short, unless another is much longer. */
const LONG_RUN = 5;
const MUCH_LONGER = 3;
/** Beside a run that is still many draws away, only one as short as this looks wasteful. */
const TINY_RUN = 2;

const turnedFor = ([card]: Run, omit: Omissions) =>
  `the stock's ${omit.played ? rankOfCard(card) : cardSign(card)}`;

const cardsCounted = (count: number) => `${number(count)} ${count > 1 ? "cards" : "card"}`;

/** The mistake's own run, if it is short beside the one that it spoilt: "just the one card". */
function shortRun({ run, instead }: Thread): string | undefined {
  const lost = run.length - 1 - instead;
  if (lost < (instead < LONG_RUN ? 1 : MUCH_LONGER)) return undefined;
  return instead === 1 ? "just the one card" : `a run of only ${number(instead)}`;
}

/** For a card that a run of the best line played later. */
function tooSoonSentence(card: Card, { isLast, thread }: RunSpent, omit: Omissions): string {
  const { run, via, goal, instead, isThisTurn } = thread;
  const [reached, short] = [via ?? goal, shortRun(thread)];
  const played = `That played ${isLast ? `the last ${rankOfCard(card)}` : the(card)}`;
  if (isThisTurn && short)
    return `${played} too soon: starting with ${the(run[1] as Card)}, the run takes ${cardsCounted(run.length - 1)} instead of ${number(instead)}, and reaches ${the(reached)}.`;
  const user = isThisTurn ? the(run[1] as Card) : turnedFor(run, omit);
  const next = run[run.indexOf(card) + 1];
  const step = next && next !== reached ? `get to ${aRank(rankOf(next))}, and so ` : "";
  return `${played} ${short && instead <= TINY_RUN ? `for ${short}` : "too soon"}: the run from ${user} needed it to ${step}reach ${the(reached)}.`;
}

/** What a run that was open would have done, as words to follow "would have". */
function gainOf({ opens, goal }: Thread, omit: Omissions): string {
  if (!opens) return `cleared ${the(goal)}`;
  const { card, covers, run, isLate } = opens;
  const opened = `${covers === 0 ? "uncovered" : "dug towards"} ${the(card)}`;
  if (run.indexOf(goal) > run.indexOf(card))
    return `${opened}, the link from ${turnedFor(run, omit)} to ${the(goal)}`;
  return `${opened} ${isLate ? "in time " : ""}for ${run[1] === card ? "" : "the run from "}${turnedFor(run, omit)}`;
}

/** For a run that was open in place of the move. A difference that shows at once comes first. */
function passedOverSentence({ card, thread, turnsUp }: RunSpent, omit: Omissions): string {
  const { run } = thread;
  const [first, gain, short] = [the(run[1] as Card), gainOf(thread, omit), shortRun(thread)];
  const whose = run.length > 2 ? "whose run" : "which";
  if (!card) return `That turned the stock and missed ${first}, ${whose} would have ${gain}.`;
  if (short)
    return `That took ${short}, where ${first} would have run ${number(run.length - 1)} and ${gain}.`;
  if (turnsUp && run.length === 2)
    return `That turned up ${cardsCounted(turnsUp[0])}, where ${first} would have turned up ${number(turnsUp[1])} and ${gain}.`;
  return rankOf(card) === rankOf(run[1] as Card)
    ? `That took the wrong ${rankOfCard(card)}: ${first}${run.length > 2 ? "'s run" : ""} would have ${gain}.`
    : `That passed over ${first}, ${whose} would have ${gain}.`;
}

function partnerSentence(
  { card, pile, partner, rival, over, thinsStock }: ClearingSpent & { kind: "partner" },
  omit: Omissions,
): string {
  const inPile = pile && `the ${pile}'s ${omit.played ? rankOfCard(card) : cardSign(card)}`;
  const spent = `That spent ${the(partner)} on ${inPile ?? (omit.played ? `the wrong ${rankOfCard(card)}` : the(card))}`;
  if (!rival)
    return thinsStock
      ? `That paired ${the(card)} with ${the(partner)}, when each could have taken a card out of the stock, and so brought others within reach.`
      : `${spent}.`;
  return over
    ? `${spent}, when it could have taken ${the(rival)} off ${the(over)}.`
    : `${spent} instead of ${the(rival)}.`;
}

function spentSentence(spent: ClearingSpent, omit: Omissions): string {
  switch (spent.kind) {
    case "turn": {
      const { playable, tray, over } = spent;
      if (playable.length === 0) return "That used up a turn of the stock.";
      const done = tray
        ? `gone on ${omit.played ? "the tray" : the(tray)}`
        : playable.length > 1
          ? "been paired"
          : "been played";
      return `That turned the stock when ${list(playable.map(the))} could have ${done}${over ? `, to dig towards ${the(over)}` : ""}.`;
    }
    case "early":
      return `That used up ${the(spent.card)} too soon.`;
    case "choice":
      return omit.played
        ? `That spent the tray's ${rankOfCard(spent.tray)}, which ${the(spent.rival)} could have had.`
        : `That spent the tray's ${rankOfCard(spent.tray)} on ${the(spent.card)} instead of ${the(spent.rival)}.`;
    case "run":
      return spent.card && spent.thread.when === "later"
        ? tooSoonSentence(spent.card, spent, omit)
        : passedOverSentence(spent, omit);
    case "partner":
      return partnerSentence(spent, omit);
  }
}

const anyOf = (ranks: readonly number[]) => list(ranks.map(aRank), "or");

/** "a 4 or a King". A longer list of ranks reads as noise, and the cards are marked on the table. */
function anyRankOf(cards: readonly Card[], besides: Card): string {
  const ranks = [...new Set(cards.map(rankOf))].sort((a, b) => a - b);
  const named = ranks.map((rank) =>
    rank === rankOf(besides) ? `another ${rankOfCard(besides)}` : aRank(rank),
  );
  return ranks.length > 2 ? "another card" : list(named, "or");
}

/** Why the cards do not get what they need, as words to follow "and". */
function lackOf(
  { cards, count, supply, isUncoveredLate, above, isOutOfPasses }: Stranded,
  omit: Omissions,
): string {
  const them = cards.length === 1 ? "it" : "them";
  const only = count === 0 ? "none" : `only ${number(count)}`;
  const is = count > 1 ? "are" : "is";
  switch (supply) {
    case "few":
      return `${only} ${is} left`;
    case "beneath":
      return count === 0
        ? `all that are left lie under ${them}`
        : `${only} ${is} in reach, since the rest lie under them`;
    case "overlapped":
      return "all that are left lie on it or under it";
    case "buried":
      return "all that are left are buried for good";
    case "above": {
      const twins =
        omit.rivals || omit.played
          ? `the ${above.length > 1 ? `${number(above.length)} ${rankOfCard(cards[0] as Card)}s` : rankOfCard(cards[0] as Card)}`
          : theCards(above);
      return `${only} ${is} to spare once ${twins} on top ${above.length > 1 ? "have theirs" : "has had one"}`;
    }
    case "tabled":
      return "the stock has none, nor can a run reach one";
    case "late":
      if (isOutOfPasses)
        return `the stock runs out for good before ${count === 0 && cards.length === 1 ? "it gets" : "they all get"} one`;
      if (count > 0) return "too few of those come within reach in time";
      return isUncoveredLate
        ? `${cards.length === 1 ? "is" : "they are"} uncovered too late for one`
        : `none can reach ${them} any more`;
  }
}

function strandedClause(loss: Stranded, omit: Omissions, spent?: ClearingSpent): string {
  const { cards, count, needs, supply, wholeRank, buries } = loss;
  const [first, ...rivals] = cards as [Card, ...Card[]];
  const need = anyOf(sharedRanks(needs));
  const thread = spent?.kind === "run" && spent.thread.goal === first ? spent.thread : undefined;
  const via = thread?.via;
  const subject = via ? `${the(first)}, under ${the(via)},` : the(first);
  if (rivals.length === 0) {
    const load =
      buries === 0 || supply === "late"
        ? ""
        : `, with the ${buries === 1 ? "card" : cardsCounted(buries)} under it`;
    return `${subject} is stranded${via ? "" : load}: it needs ${need}, and ${lackOf(loss, omit)}`;
  }
  // To name the suits of cards that nothing joins to the move would only puzzle.
  if (supply === "late" && spent?.kind === "run" && !thread) {
    const missed = spent.thread.opens?.card ?? spent.thread.via ?? spent.thread.goal;
    return `${the(missed)} must wait for another run, and however you play, ${anyRankOf(cards, missed)} is stranded`;
  }
  const isOneRank = rivals.every((card) => rankOf(card) === rankOf(first));
  if (supply === "late" && !isOneRank) {
    const other = rivals.length > 1 || omit.rivals ? anyRankOf(rivals, first) : theCards(rivals);
    return `${subject} can only be cleared by stranding ${other}`;
  }
  const isUnnamed = omit.rivals || (wholeRank && cards.length > 2);
  const group = isOneRank ? `${rankOfCard(first)}s` : "cards";
  const which = isUnnamed ? `${wholeRank ? "the " : ""}${number(cards.length)} ${group}` : theCards(cards);
  const fate = count === 0 ? `${which} are stranded` : `only ${number(count)} of ${which} can be cleared`;
  return `${fate}: each needs ${need}, and ${lackOf(loss, omit)}`;
}

function lossClause(loss: ClearingLoss, omit: Omissions, spent?: ClearingSpent): string {
  if (loss.kind === "stranded") return strandedClause(loss, omit, spent);
  if (loss.kind === "unproved") return unprovedClause(loss.left);
  return `the stock runs out with at least ${cardsCounted(loss.cards.length - loss.count)} left, however you play`;
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function clearingTexts({ spent, loss }: Diagnosis<ClearingSpent, ClearingLoss, unknown>): string[] {
  const omissions: Omissions[] = [{}, { rivals: true }, { played: true }, { played: true, rivals: true }];
  if (!spent) return omissions.map((omit) => `${capital(lossClause(loss, omit))}.`);
  return omissions.map((omit) => `${spentSentence(spent, omit)} Now ${lossClause(loss, omit, spent)}.`);
}
