import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank } from "../../../cards/names.ts";
import type { ClearingLoss, Diagnosis } from "../facts.ts";
import { capital, list, number, rankOfCard, the, theCards, unprovedClause } from "../phrases.ts";
import { type ClearingSpent, isOneShortage, type Spread, type Stranded, sharedRanks } from "./facts.ts";
import { cardsCounted, type Omissions, setbackOf, spentSentence } from "./spent-words.ts";

const OUT_OF_PASSES = "the stock runs out for good";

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
  { cards, count, supply, isUncoveredLate, above, isOutOfPasses, lastHope }: Stranded,
  omit: Omissions,
): string {
  const them = cards.length === 1 ? "it" : "them";
  const only = count === 0 ? "none" : `only ${number(count)}`;
  const is = count > 1 ? "are" : "is";
  const hope =
    lastHope && count === 0 && !omit.rivals && `the only one not under or on ${them}, ${the(lastHope)},`;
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
        : `${only} ${is} in reach, since the rest lie on them or under them`;
    case "buried":
      return hope ? `${hope} can never be uncovered` : "all that are left are buried for good";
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
        return `${OUT_OF_PASSES} before ${count === 0 && cards.length === 1 ? "it gets" : "they all get"} one`;
      if (hope) return `${hope} is never free at the same time`;
      if (count > 0) return "too few of those come within reach in time";
      return isUncoveredLate
        ? `${cards.length === 1 ? "is" : "they are"} uncovered too late for one`
        : `none can reach ${them} any more`;
  }
}

/** For a card of Pyramid that was denied its partner, and so holds up the stranded one. */
function delayClause({ cards, needs, isOutOfPasses }: Stranded, spent?: ClearingSpent): string | undefined {
  const card = cards[0] as Card;
  if (spent?.kind !== "partner" || !spent.rival || spent.rival === card) return undefined;
  const need = anyOf(sharedRanks(needs));
  const wait = `${the(spent.rival)} must wait for another ${rankOfCard(spent.partner)}`;
  if (spent.over === card)
    return `${wait}, so ${the(card)} is uncovered too late for ${need}${isOutOfPasses ? ", with no pass left to bring one round" : ""}`;
  return `${wait}, and ${isOutOfPasses ? `${OUT_OF_PASSES} before ${the(card)} gets` : `${the(card)} never gets`} ${need}`;
}

/** For two cards of a run game that share no shortage which could be counted. */
function rivalryClause(
  { cards, needs }: Stranded,
  omit: Omissions,
  spent?: ClearingSpent,
): string | undefined {
  const setback = setbackOf(spent);
  if (!setback || cards.length !== 2 || !cards.includes(setback.card) || isOneShortage(needs))
    return undefined;
  const other = cards.find((card) => card !== setback.card) as Card;
  const rival = omit.rivals ? anyRankOf([other], setback.card) : the(other);
  return `${setback.words}, and the stock is too short to clear both ${setback.isNamed ? "it" : the(setback.card)} and ${rival}`;
}

function strandedClause(loss: Stranded, omit: Omissions, spent?: ClearingSpent): string {
  const { cards, count, needs, supply, wholeRank, buries } = loss;
  const [first, ...rivals] = cards as [Card, ...Card[]];
  const inTime =
    supply === "late" && (rivals.length === 0 ? delayClause(loss, spent) : rivalryClause(loss, omit, spent));
  if (inTime) return inTime;
  const need = anyOf(sharedRanks(needs));
  const via = spent?.kind === "run" && spent.thread.goal === first ? spent.thread.via : undefined;
  const subject = via ? `${the(first)}, under ${the(via)},` : the(first);
  if (rivals.length === 0) {
    const load =
      buries === 0 || supply === "late"
        ? ""
        : `, with the ${buries === 1 ? "card" : cardsCounted(buries)} under it`;
    return `${subject} is stranded${via ? "" : load}: it needs ${need}, and ${lackOf(loss, omit)}`;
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

function spreadClause({ cards, count, par }: Spread, spent?: ClearingSpent): string {
  const left = cards.length - count;
  const outcome =
    par && par < left
      ? `you must leave at least ${cardsCounted(left)} instead of ${number(par)}`
      : `you must end at least ${cardsCounted(left)} short`;
  const setback = setbackOf(spent);
  return setback
    ? `${setback.words}, and ${outcome}`
    : `the stock runs out with at least ${cardsCounted(left)} left, however you play`;
}

function lossClause(loss: ClearingLoss, omit: Omissions, spent?: ClearingSpent): string {
  if (loss.kind === "stranded") return strandedClause(loss, omit, spent);
  return loss.kind === "spread" ? spreadClause(loss, spent) : unprovedClause(loss.left);
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function clearingTexts({
  spent,
  loss,
  isUnseen,
}: Diagnosis<ClearingSpent, ClearingLoss, unknown>): string[] {
  const omissions: Omissions[] = [{}, { rivals: true }, { played: true }, { played: true, rivals: true }];
  if (!spent) return omissions.map((omit) => `${capital(lossClause(loss, omit))}.`);
  return omissions.map(
    (omit) => `${spentSentence(spent, { ...omit, lengths: isUnseen })} Now ${lossClause(loss, omit, spent)}.`,
  );
}
