import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign } from "../../../cards/names.ts";
import type { ClearingLoss, Diagnosis } from "../facts.ts";
import { aRun, capital, list, number, rankOfCard, the, theCards, unprovedClause } from "../phrases.ts";
import { type ClearingSpent, type Run, type Stranded, sharedRanks } from "./facts.ts";

/** What a text leaves unnamed to keep its cards few: the cards played and turned, and those that compete with the stranded one. */
interface Omissions {
  readonly played?: boolean;
  readonly rivals?: boolean;
}

/** Nobody would call a run of this many cards short. */
const LONG_RUN = 5;

const turnedFor = ([card]: Run, omit: Omissions) =>
  `the stock's ${omit.played ? rankOfCard(card) : cardSign(card)}`;

const cardsCounted = (count: number) => `${number(count)} ${count > 1 ? "cards" : "card"}`;

function runSentence(
  { card, isLast, thread, turnsUp }: ClearingSpent & { kind: "run" },
  omit: Omissions,
): string {
  const { when, run, opens, blocked, goal } = thread;
  if (card && when === "later") {
    const used = isLast ? `the last ${rankOfCard(card)}` : the(card);
    const early = blocked ? `, before ${the(blocked)} could be reached` : "";
    const kept = thread.isThisTurn
      ? `kept until after ${the(run[1] as Card)}`
      : `saved for ${turnedFor(run, omit)}`;
    const { instead = Infinity } = thread;
    const gain =
      instead < Math.min(run.length - 1, LONG_RUN)
        ? `for ${instead === 1 ? "just the one card" : `a run of only ${number(instead)}`}`
        : "too soon";
    return `That played ${used} ${gain}${early}: ${kept}, it would have linked ${aRun(run, "", card)}.`;
  }
  const first = the(run[1] as Card);
  const isTwin = card && rankOf(card) === rankOf(run[1] as Card);
  const choice = isTwin
    ? `took the wrong ${rankOfCard(card)}: ${first}${run.length > 2 ? "'s run" : ""}`
    : `${card ? "passed over" : "turned the stock and missed"} ${first}, ${run.length > 2 ? "whose run" : "which"}`;
  if (!opens) return `That ${choice} would have cleared ${the(goal)}.`;
  if (!opens.isLate) {
    const left = isTwin
      ? `took the wrong ${rankOfCard(card)}, and left`
      : `${card ? "" : "turned the stock and "}left`;
    return `That ${left} ${first} ${opens.covers === 0 && run.length === 2 ? "on" : "in the way of"} ${the(opens.card)}: it could have gone now for nothing, and later it uses up a card that others need.`;
  }
  const use = opens.run.length > 2 ? ` to start ${aRun(opens.run)}` : "";
  const opened = `${opens.covers === 0 ? "uncovered" : "dug towards"} ${the(opens.card)} in time for ${turnedFor(opens.run, omit)}${use}`;
  if (card && turnsUp && run.length === 2)
    return `That turned up ${cardsCounted(turnsUp[0])}, where ${first} would have turned up ${number(turnsUp[1])} and ${opened}.`;
  return `That ${choice} would have ${opened}.`;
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
      return runSentence(spent, omit);
    case "partner":
      return partnerSentence(spent, omit);
  }
}

const anyOf = (ranks: readonly number[]) => list(ranks.map(aRank), "or");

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
        return `the last pass through the stock ends before ${count === 0 && cards.length === 1 ? "it gets" : "they all get"} one`;
      if (count > 0) return "too few of those come within reach in time";
      return isUncoveredLate
        ? `${cards.length === 1 ? "is" : "they are"} uncovered too late for one`
        : `none can reach ${them} any more`;
  }
}

/** Cards of different ranks, of which one must stay. */
function clashClause({ cards, needs }: Stranded, omit: Omissions, via?: Card): string {
  const [first, rival, third] = cards as [Card, Card, ...Card[]];
  const other = third || omit.rivals ? "another card" : the(rival);
  const place = via ? `lies under ${the(via)} and ` : "";
  return `a card is stranded however you play: ${the(first)}, which ${place}needs ${anyOf(needs[0] ?? [])}, or else ${other}`;
}

function strandedClause(loss: Stranded, omit: Omissions, spent?: ClearingSpent): string {
  const { cards, count, needs, supply, wholeRank, buries } = loss;
  const [first, ...rivals] = cards as [Card, ...Card[]];
  const need = anyOf(sharedRanks(needs));
  const via = spent?.kind === "run" && spent.thread.goal === first ? spent.thread.via : undefined;
  if (rivals.length === 0) {
    const load =
      buries === 0 || supply === "late"
        ? ""
        : `, with the ${buries === 1 ? "card" : cardsCounted(buries)} under it`;
    const fate = via ? `, under ${the(via)}, is stranded` : ` is stranded${load}`;
    return `${the(first)}${fate}: it needs ${need}, and ${lackOf(loss, omit)}`;
  }
  const isOneRank = rivals.every((card) => rankOf(card) === rankOf(first));
  if (supply === "late" && !isOneRank) return clashClause(loss, omit, via);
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
export function clearingTexts({ spent, loss }: Diagnosis<ClearingSpent, ClearingLoss>): string[] {
  const omissions: Omissions[] = [{}, { played: true }, { rivals: true }, { played: true, rivals: true }];
  if (!spent) return omissions.map((omit) => `${capital(lossClause(loss, omit))}.`);
  return omissions.map((omit) => `${spentSentence(spent, omit)} Now ${lossClause(loss, omit, spent)}.`);
}
