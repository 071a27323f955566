import { type Card, KING, rankOf } from "../../../cards/card.ts";
import { aRank } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import type { ClearingLoss, Diagnosis } from "../facts.ts";
import {
  anyOf,
  capital,
  cardOrRank,
  cardsCounted,
  rankBeside,
  rankOfCard,
  the,
  theCards,
  theRank,
  unprovedClause,
} from "../phrases.ts";
import { deadlockClause } from "./deadlock-words.ts";
import {
  type ClearingSpent,
  type Omissions,
  type Spread,
  type Stranded,
  sharedRanks,
  spoiltRun,
} from "./facts.ts";
import { buriedClause, deadlineClause, delayClause, missedClause, underLids } from "./pairing-words.ts";
import { aftermathClause, loadClause, lossesClause } from "./setback-words.ts";
import { spentSentence } from "./spent-words.ts";

const OUT_OF_PASSES = "you run out of passes";

/** "a 4 or a King". A longer list of ranks reads as noise, and the cards are marked on the table. */
function anyRankOf(cards: readonly Card[], besides: Card): string {
  const ranks = [...new Set(cards.map(rankOf))].sort((a, b) => a - b);
  const named = ranks.map((rank) => rankBeside(rank, besides));
  return ranks.length > 2 ? "another card" : list(named, "or");
}

const theseVery = (cards: readonly Card[]) => `these very ${rankOfCard(cards[0] as Card)}s`;

/** For cards of a run game that have hosts enough, but not at the right time. */
function mistiming({ cards, count, inStock, hosts, isTangled }: Stranded, omit: Omissions): string {
  const onTable = hosts.length - inStock.length;
  const [last, isOne] = [inStock.at(-1), cards.length === 1];
  if (!last && onTable === 0) return "there are no more to come";
  const others = onTable > 1 ? `the ${inWords(onTable)} on the table` : "the one on the table";
  const unusable = isTangled
    ? `${others} ${onTable > 1 ? "lie" : "lies"} under ${theseVery(cards)}`
    : onTable > 1
      ? "too few of those on the table can be played in time"
      : `${others} cannot be played in time`;
  if (!last)
    return count > 0
      ? `the stock has none, while ${unusable}`
      : `none is left in the stock, nor can one on the table be played in time`;
  if (inStock.length <= count)
    return onTable > 0
      ? `the stock has just ${inWords(inStock.length)}, while ${unusable}`
      : `the stock has only ${inWords(inStock.length)}`;
  if (count > 0) return "too few are still to come by the time they are uncovered";
  const which = `the last one in the stock${omit.rivals ? "" : `, ${the(last)},`}`;
  return `${which} goes by while ${isOne ? "it is" : "they are"} still covered`;
}

/** Why the cards do not get what they need, as words to follow "and". */
function lackOf(loss: Stranded, omit: Omissions): string {
  const { cards, count, supply, above, isOnePass, isOutOfPasses, lastHope, inStock } = loss;
  const them = cards.length === 1 ? "it" : "them";
  const only = count === 0 ? "none" : `only ${inWords(count)}`;
  const is = count > 1 ? "are" : "is";
  const hope =
    lastHope && count === 0 && !omit.rivals && `the only one that could meet ${them}, ${the(lastHope)},`;
  switch (supply) {
    case "few":
      return `${only} ${is} left`;
    case "beneath":
      return count === 0
        ? `all that are left lie under ${them}`
        : `${only} ${is} in reach, since the rest lie under them`;
    case "overlapped":
      return count === 0
        ? `all that are left lie on ${them} or under ${them}`
        : `${only} can meet them, as the rest lie on or under them`;
    case "buried":
      if (loss.lids)
        return `${hope || "every one that could meet it"} ${underLids(cards[0] as Card, loss.lids)}`;
      return hope ? `${hope} can never be uncovered` : "all that are left are buried for good";
    case "above": {
      const twins =
        omit.rivals || omit.played
          ? `the ${above.length > 1 ? `${inWords(above.length)} ${rankOfCard(cards[0] as Card)}s` : rankOfCard(cards[0] as Card)}`
          : theCards(above);
      return `${only} ${is} to spare once ${twins} on top ${above.length > 1 ? "have theirs" : "has had one"}`;
    }
    case "late":
      if (isOnePass) return mistiming(loss, omit);
      if (isOutOfPasses)
        return `${OUT_OF_PASSES} before ${count === 0 && cards.length === 1 ? "it gets" : "they all get"} one`;
      if (hope) return `${hope} is never free at the same time`;
      if (cards.length === 1 && inStock.length > 0)
        return `the ${inStock.length > 1 ? `${inWords(inStock.length)} outside the pyramid are` : "one outside the pyramid is"} used up before it can be uncovered`;
      if (inStock.length === 0)
        return loss.isTangled
          ? `the only ones left are trapped under ${theseVery(cards)}`
          : count === 0
            ? `you cannot get ${them} free and still have one of those in the pyramid for ${them}`
            : `${only} of those left in the pyramid can be dug out for them`;
      return `only ${inWords(inStock.length)} ${inStock.length > 1 ? "are" : "is"} outside the pyramid, while ${loss.isTangled ? `those inside are trapped under ${theseVery(cards)}` : `${count > inStock.length ? "too few of those inside can" : "those inside cannot"} be freed in time to meet them`}`;
  }
}

/** In Pyramid, a loss that no count shows is told by the card that went without its partner. */
function plightClause(loss: ClearingLoss, omit: Omissions, spent?: ClearingSpent): string | undefined {
  if (loss.kind === "stranded" && loss.supply !== "late") return undefined;
  const isTiming = loss.kind !== "stranded" || loss.isOutOfPasses;
  const outcome = loss.kind === "unproved" ? ", a delay that loses the game" : `, and ${OUT_OF_PASSES}`;
  if (spent?.kind !== "partner" && spent?.kind !== "turn") return undefined;
  if (spent.dig && isTiming) return `${buriedClause(spent.dig, omit, spent.kind === "turn")}${outcome}`;
  if (
    loss.kind === "stranded" &&
    loss.deadline &&
    (spent.kind === "turn" || !spent.plight || spent.rival === loss.deadline.cover)
  )
    return deadlineClause(loss.cards[0] as Card, loss.deadline, omit);
  if (spent.kind !== "partner" || !spent.rival || !spent.plight) return undefined;
  const { rival, partner, plight } = spent;
  if (plight.kind === "deadlock") return deadlockClause(partner, plight, omit);
  if (!isTiming) return undefined;
  if (plight.missed && !plight.pass) return missedClause(rival, partner, plight.missed);
  const last = loss.kind === "stranded" && loss.count === 0 ? spent.over : undefined;
  const goal = last
    ? `${omit.steps ? theRank(last) : the(last)} beneath can get ${aRank(KING - rankOf(last))}`
    : "you can dig to the top";
  return `${delayClause(rival, partner, plight, omit)}, and ${OUT_OF_PASSES} ${last || plight.buries > 0 ? `before ${goal}` : "first"}`;
}

/** If so, the cards of the stock that go by are no cause: they went by in the best line too. */
function hadTableHost({ cards: [card], supply }: Stranded, spent?: ClearingSpent): boolean {
  const run = spent?.kind === "run" && supply === "late" ? spoiltRun(spent.thread) : undefined;
  return !!run && run.indexOf(card as Card) > 1;
}

function lastChance({ inStock }: Stranded): string {
  if (inStock.length === 0) return "with none in the stock, that run was its last chance";
  return "the last in the stock goes by while it is covered, so that run was its last chance";
}

/** In Pyramid, what joins a stranded card to a pair of other ranks. */
function waitingRival(stranded: Card, spent?: ClearingSpent): string | undefined {
  if (spent?.kind !== "partner" || !spent.rival || rankOf(spent.rival) === rankOf(stranded)) return undefined;
  return `${the(spent.rival)} must wait for another ${rankOfCard(spent.partner)}`;
}

function strandedClause(loss: Stranded, omit: Omissions, spent?: ClearingSpent): string {
  const { cards, count, needs, supply, wholeRank, buries } = loss;
  const [first, ...rivals] = cards as [Card, ...Card[]];
  const need = anyOf(sharedRanks(needs));
  if (rivals.length === 0) {
    const aftermath = spent?.kind === "run" ? spent.thread.aftermath : undefined;
    const load = aftermath?.card === first ? lossesClause(aftermath) : loadClause(buries);
    const lack = hadTableHost(loss, spent) ? lastChance(loss) : lackOf(loss, omit);
    const waiting = waitingRival(first, spent);
    if (waiting) return `${waiting}, and that strands ${the(first)}: it needs ${need}, and ${lack}`;
    return `${the(first)} is stranded${load}: it needs ${need}, and ${lack}`;
  }
  const isOneRank = rivals.every((card) => rankOf(card) === rankOf(first));
  if (supply === "late" && !isOneRank) {
    const other = rivals.length > 1 || omit.rivals ? anyRankOf(rivals, first) : theCards(rivals);
    const waiting = waitingRival(first, spent);
    return waiting
      ? `${waiting}, and that strands ${cardOrRank(first, omit.steps)} or ${other}`
      : loss.lastHope && !loss.inStock.includes(loss.lastHope) && !omit.steps
        ? `${the(first)} has only ${the(loss.lastHope)} left to pair with, and to dig that out strands ${other}`
        : `${the(first)} can only be cleared by stranding ${other}`;
  }
  if (supply === "overlapped" && count > 0 && !omit.rivals) {
    const others =
      loss.overlapping > 1
        ? `the other ${inWords(loss.overlapping)} ${rankOfCard(loss.hosts[0] as Card)}s lie`
        : `the other ${rankOfCard(loss.hosts[0] as Card)} lies`;
    return `${theCards(cards)} have only ${theCards(loss.hosts)} between them, as ${others} on or under ${cards.length > 2 ? "them all" : "both"} and so can never pair with them`;
  }
  const isUnnamed = omit.rivals || (wholeRank && cards.length > 2);
  const group = isOneRank ? `${rankOfCard(first)}s` : "cards";
  const which = isUnnamed
    ? `${wholeRank ? (loss.isOnePass ? "the " : "the pyramid's ") : ""}${inWords(cards.length)} ${group}`
    : theCards(cards);
  const fate = count === 0 ? `${which} are stranded` : `only ${inWords(count)} of ${which} can be cleared`;
  const waiting = isOneRank && waitingRival(first, spent);
  return `${waiting ? `${waiting}, and then ` : ""}${fate}: each needs ${need}, and ${lackOf(loss, omit)}`;
}

const spreadClause = ({ cards, count }: Spread) =>
  `the stock runs out with at least ${cardsCounted(cards.length - count)} left, however you play`;

function lossClause(loss: ClearingLoss, omit: Omissions, spent?: ClearingSpent): string {
  const plight = plightClause(loss, omit, spent);
  if (plight) return plight;
  // A count needs no story, and nor does a card whose own run was its last chance.
  if (
    spent?.kind === "run" &&
    (loss.kind !== "stranded" || spent.thread.aftermath.card !== spent.thread.goal)
  )
    return aftermathClause(spent.thread, omit, loss.kind === "spread" ? loss.clash : undefined);
  if (loss.kind === "stranded") return strandedClause(loss, omit, spent);
  return loss.kind === "spread" ? spreadClause(loss) : unprovedClause(loss.left);
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function clearingTexts({ spent, loss }: Diagnosis<ClearingSpent, ClearingLoss, unknown>): string[] {
  const omissions: Omissions[] = [
    {},
    ...(loss.kind === "stranded" && loss.supply === "overlapped" ? [{ played: true }] : []),
    ...(spent?.kind === "partner" && spent.plight?.kind === "deadlock" ? [{ played: true }] : []),
    { rivals: true },
    { played: true },
    { played: true, rivals: true },
    { played: true, rivals: true, steps: true },
  ];
  if (!spent) return omissions.map((omit) => `${capital(lossClause(loss, omit))}.`);
  return omissions.map((omit) => `${spentSentence(spent, omit)} Now ${lossClause(loss, omit, spent)}.`);
}
