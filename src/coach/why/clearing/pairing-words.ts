import { type Card, KING, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign, rankName } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { cardsCounted, rankOfCard, the } from "../phrases.ts";
import type { ClearingSpent, Deadline, Deadlock, Delay, Dig, Lids, Omissions } from "./facts.ts";

type Spent<Kind> = ClearingSpent & { readonly kind: Kind };

/** "the A♥ in the waste for the Q♣". It may have yet to get there. */
export function digInWords({ card, partner }: Dig): string {
  return `${the(card)} in the waste${partner ? ` for ${the(partner)}` : ""}`;
}

/** Why a card of the waste had to be dug out, when it comes round on every pass. */
export function buriedClause(
  { card, partner, blocker, isLastPass }: Dig,
  omit: Omissions,
  isPassed: boolean,
): string {
  const when = `${partner ? `when ${the(partner)} needs that ${rankOfCard(card)}` : "when it is wanted"}${isLastPass ? " on the last pass" : ""}`;
  if (rankOf(blocker) === KING)
    return `${the(blocker)} gets covered, and will bury ${the(card)} in the waste ${when}`;
  if (isPassed) return `too many cards lie over ${the(card)} in the waste to dig it out ${when}`;
  const name = omit.steps ? `that ${rankOfCard(blocker)}` : the(blocker);
  return `${name} cannot meet a spare ${rankName(KING - rankOf(blocker))} in time, so it clogs the waste and buries ${the(card)} ${when}`;
}

export function missedPairSentence({ playable, over }: Spent<"turn">): string {
  const aim = over ? `, to dig towards ${the(over)}` : "";
  return `That turned the stock when ${list(playable.map(the))} could have been ${playable.length > 1 ? "paired" : "removed"}${aim}.`;
}

/** "the stock's 6♠", or with no room to name it, "the stock's 6" or "the wrong 6". */
function userOf({ card, pile, dig }: Spent<"partner">, omit: Omissions): string {
  if (!omit.played) return pile ? `the ${pile}'s ${cardSign(card)}` : the(card);
  return `the ${pile && !dig ? `${pile}'s` : "wrong"} ${rankOfCard(card)}`;
}

/** A deadlock needs all the cards that a text can name. Nothing if it needs no sentence of its own. */
function lockSentence(spent: Spent<"partner">, lock: Deadlock, omit: Omissions): string | undefined {
  const { card, pile, partner, rival } = spent;
  if (rival && lock.card === rival)
    return omit.played
      ? `That spent ${aRank(rankOf(partner))} that ${the(rival)} needed${spent.isNext ? "" : `, on ${aRank(rankOf(card))} that could have waited`}.`
      : undefined;
  if (lock.waiting < 2) return undefined;
  return `That spent ${omit.played ? aRank(rankOf(partner)) : the(partner)} on ${userOf(spent, omit)}, when the ${pile ? "" : "other "}${rankOfCard(card)}s in the pyramid had none to spare.`;
}

export function partnerSentence(spent: Spent<"partner">, omit: Omissions): string {
  const { pile, partner, rival, dig, plight, isNext } = spent;
  const spending = `That spent ${the(partner)} on ${userOf(spent, omit)}`;
  if (!rival) return `${spending}.`;
  const locked = plight?.kind === "deadlock" && lockSentence(spent, plight, omit);
  if (locked) return locked;
  if (dig && isNext)
    return `That used the wrong ${rankOfCard(partner)}: ${the(partner)} was needed to take ${the(rival)} out of the way.`;
  if (dig)
    return `${spending}${pile ? ", when it was needed" : `, which could have waited, when the ${rankOfCard(partner)} was needed`} to take ${the(rival)} out of the way.`;
  if (!pile && omit.played) return `${spending}: ${the(rival)} needed it.`;
  return `${spending}${pile || isNext ? "" : ", which could have waited,"} instead of ${the(rival)}.`;
}

/** Why the last partner of a card is never uncovered. */
export function underLids(card: Card, { cards, isCircle }: Lids): string {
  const [lid] = cards as [Card];
  const need = aRank(KING - rankOf(lid));
  if (cards.length > 1)
    return `lies under ${inWords(cards.length)} ${rankOfCard(lid)}s, which cannot ${cards.length > 2 ? "all" : "both"} get ${need}${isCircle ? ` until ${the(card)} has gone` : ""}`;
  if (rankOf(lid) === rankOf(card)) return `lies under another ${rankOfCard(lid)}, which is stuck too`;
  return `lies under ${aRank(rankOf(lid))}, which ${isCircle ? `needs ${need} from under ${the(card)} itself` : `can never get ${need}`}`;
}

/** "the 7♠", or where there is no room to name it, "the stock's 7". */
function fromStock(cards: readonly Card[], omit: Omissions): string {
  const [first] = cards as [Card];
  if (cards.length === 1 && !omit.rivals) return the(first);
  return `the stock's ${rankOfCard(first)}${cards.length > 1 ? "s" : ""}`;
}

/** Words to follow "Now". */
export function deadlineClause(card: Card, { cover, turned, partners }: Deadline, omit: Omissions): string {
  const [wait, need] = [
    omit.rivals ? `another ${rankOfCard(turned)}` : the(turned),
    fromStock(partners, omit),
  ];
  return `${the(cover)} has to wait for ${wait} on the last pass, and by then ${need}, which ${the(card)} beneath needs, ${partners.length > 1 ? "have" : "has"} gone by`;
}

/** Where the next partner is, as words to follow "Now". */
export function delayClause(rival: Card, spent: Card, delay: Delay, omit: Omissions): string {
  const { next, outside, inside, order, buries, isFree, pass } = delay;
  const need = rankOfCard(spent);
  const subject = `${the(rival)}${buries > 2 ? `, with ${cardsCounted(buries)} under it,` : ""}`;
  if (pass)
    return `${subject} cannot ${isFree ? "get" : "be uncovered in time for"} ${aRank(rankOf(spent))} until the ${pass} pass`;
  if (outside.length === 0) return `${subject} has to compete for the ${need}s inside the pyramid`;
  const where = next
    ? `${next.depth > 1 ? `${cardsCounted(next.depth)} down` : "in"} the stock`
    : "back in the waste";
  // A card that is covered may miss the partner that is nearest.
  const spare = inside > 0 ? `has no ${need} to spare in the pyramid and ` : "";
  const which =
    outside.length > 1 ? aRank(rankOf(spent)) : omit.rivals ? `the other ${need}` : the(outside[0] as Card);
  if (!isFree && order === "later") return `${subject} ${spare}must wait for ${which} further down the stock`;
  if (!isFree && order === "earlier")
    return `${subject} ${spare}needs an extra pass to meet ${which}, which comes round before it is uncovered`;
  if (!isFree) return `${subject} ${spare}must wait for another ${need} to come round`;
  if (next && outside.length + inside === 1 && !omit.rivals)
    return `${subject} must wait for ${the(next.card)}, ${where}`;
  return `${subject} must wait for another ${need} (the next one ${inside > 0 ? "outside the pyramid " : ""}is ${where})`;
}

/** Why a partner that comes only a little later will not do, as words to follow "Now". */
export function missedClause(
  rival: Card,
  spent: Card,
  { card, partner }: NonNullable<Delay["missed"]>,
): string {
  const gone = `${the(card)}, which ${the(partner)} beneath needs, has gone by`;
  return `${the(rival)} must wait for a later ${rankOfCard(spent)}, and by then ${gone}: that costs a pass you do not have`;
}
