import { type Card, rankOf } from "../../cards/card.ts";
import { aRank, cardSign, counted } from "../../cards/names.ts";
import {
  type ClearingLoss,
  type ClearingSpent,
  type Diagnosis,
  type Stranded,
  sharedRanks,
  type Thread,
} from "./facts.ts";
import {
  capital,
  comingRun,
  list,
  number,
  rankOfCard,
  ranksOf,
  the,
  theCards,
  unprovedClause,
} from "./phrases.ts";

/** What a text leaves unnamed to keep its cards few: the card played, and the cards that compete with the stranded one. */
interface Omissions {
  readonly played?: boolean;
  readonly rivals?: boolean;
}

/** Where a run led, as words to follow "would have". */
function outcomeOf({ run, key, opens, goal }: Thread): string {
  if (!opens) return `cleared ${the(goal)}`;
  const verb = opens.covers === 0 ? "uncovered" : "dug towards";
  const opening = `${verb} ${the(opens.card)} in time for ${comingRun(opens.run)}`;
  if (goal === opens.card) return opening;
  if (goal === key) return run.length === 2 ? opening : `cleared ${the(goal)}`;
  return `${opening}, ${goal === opens.key ? "which clears" : "on the way to"} ${the(goal)}`;
}

function runSentence({ card, isLast, thread }: ClearingSpent & { kind: "run" }, omit: Omissions): string {
  const { when, run, key, opens, goal } = thread;
  if (card && when === "later") {
    const used = isLast ? `the last ${rankOfCard(card)}` : the(card);
    return `That used up ${used} too soon: with it, the later run ${ranksOf(run)} would have ${outcomeOf(thread)}.`;
  }
  const first = the(run[1] as Card);
  // One run is enough to spell out, and the better move's own words give this one.
  const ranks = opens && opens.run.length > 2 && goal !== key ? "" : ` ${ranksOf(run)}`;
  const missed = run.length === 2 ? `${first}, which` : `${first}, whose run${ranks}`;
  const choice = !card
    ? "turned the stock and missed"
    : omit.played
      ? "passed over"
      : `chose ${the(card)} over`;
  return `That ${choice} ${missed} would have ${outcomeOf(thread)}.`;
}

function partnerSentence(
  { card, pile, partner, rival, over }: ClearingSpent & { kind: "partner" },
  omit: Omissions,
): string {
  const inPile = pile && `the ${pile}'s ${omit.played ? rankOfCard(card) : cardSign(card)}`;
  const spent = `That spent ${the(partner)} on ${inPile ?? (omit.played ? `the wrong ${rankOfCard(card)}` : the(card))}`;
  if (!rival) return `${spent}.`;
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

/** Why a single card does not get what it needs. */
function lackOf({ supply, covered, hosts }: Stranded): string {
  if (supply === "few") return "none is left";
  if (supply === "beneath")
    return hosts.left === 1 ? "the only one left lies under it" : "all that are left lie under it";
  if (supply === "overlapped") return "all that are left lie on it or under it";
  if (supply === "tabled") return "no run can bring one now that the stock has none";
  const open = hosts.left - hosts.blocked;
  if (!covered) return "none can reach it any more";
  return open === 1
    ? "cannot be uncovered in time for the only one that could take it"
    : "cannot be uncovered in time for one";
}

function strandedClause(loss: Stranded, omit: Omissions): string {
  const { cards, count, needs, supply, wholeRank, buries } = loss;
  const [first, ...rivals] = cards as [Card, ...Card[]];
  const need = anyOf(needs[0] ?? []);
  if (rivals.length === 0) {
    const under =
      buries === 0 ? "" : `, with the ${buries === 1 ? "card" : `${number(buries)} cards`} under it`;
    return `${the(first)} is stranded${under}: it needs ${need}, and ${lackOf(loss)}`;
  }
  const isOneRank = rivals.every((card) => rankOf(card) === rankOf(first));
  if (supply !== "few" && count === rivals.length && !(isOneRank && omit.rivals)) {
    const price = omit.rivals ? "another card" : list(rivals.map(the), "or");
    return `${the(first)} can get ${need} only by stranding ${price}${isOneRank ? ", which needs one too" : ""}`;
  }
  const isUnnamed = omit.rivals || (wholeRank && cards.length > 2);
  const group = isOneRank ? `${rankOfCard(first)}s` : "cards";
  const which = isUnnamed ? `${wholeRank ? "the " : ""}${number(cards.length)} ${group}` : theCards(cards);
  const fate = count === 0 ? `${which} are stranded` : `only ${number(count)} of ${which} can be cleared`;
  const left = count === 0 ? "none is left" : `only ${number(count)} ${count === 1 ? "is" : "are"} left`;
  const late = count === 0 ? "none comes at the right time" : "too few come at the right time";
  return `${fate}: each needs ${anyOf(sharedRanks(needs))}, and ${supply === "few" ? left : late}`;
}

function lossClause(loss: ClearingLoss, omit: Omissions): string {
  if (loss.kind === "stranded") return strandedClause(loss, omit);
  if (loss.kind === "unproved") return unprovedClause(loss.left);
  return `every line leaves at least ${counted(loss.cards.length - loss.count, "card")}, though not always the same`;
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function clearingTexts({ spent, loss }: Diagnosis<ClearingSpent, ClearingLoss>): string[] {
  const omissions: Omissions[] = [{}, { played: true }, { rivals: true }, { played: true, rivals: true }];
  return omissions.map((omit) =>
    spent
      ? `${spentSentence(spent, omit)} Now ${lossClause(loss, omit)}.`
      : `${capital(lossClause(loss, omit))}.`,
  );
}
