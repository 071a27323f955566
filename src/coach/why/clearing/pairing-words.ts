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
export function buriedClause({ card, partner, blocker, isLastPass }: Dig, omit: Omissions): string {
  const when = `${partner ? `when ${the(partner)} needs that ${rankOfCard(card)}` : "when it is wanted"}${isLastPass ? " on the last pass" : ""}`;
  if (rankOf(blocker) === KING)
    return `${the(blocker)} gets covered, and will bury ${the(card)} in the waste ${when}`;
  return `${omit.steps ? `that ${rankOfCard(blocker)}` : the(blocker)} will lie over ${the(card)} in the waste ${when}`;
}

export function missedPairSentence({ playable, over }: Spent<"turn">): string {
  const aim = over ? `, to dig towards ${the(over)}` : "";
  return `That turned the stock when ${list(playable.map(the))} could have been ${playable.length > 1 ? "paired" : "removed"}${aim}.`;
}

export function partnerSentence(
  { card, pile, partner, rival, dig, plight }: Spent<"partner">,
  omit: Omissions,
): string {
  const inPile = pile && `the ${pile}'s ${omit.played ? rankOfCard(card) : cardSign(card)}`;
  const name = omit.played ? `the wrong ${rankOfCard(card)}` : the(card);
  const spent = `That spent ${the(partner)} on ${(!(omit.played && dig) && inPile) || name}`;
  if (!rival) return `${spent}.`;
  if (plight?.kind === "deadlock" && (plight.card !== rival || plight.waiting > 1))
    return `${spent}, when the ${inWords(plight.waiting)} ${rankOfCard(card)}s ${pile ? "in" : "left in"} the pyramid each needed ${aRank(rankOf(partner))}.`;
  const couldWait = !pile && !omit.played;
  if (!dig) return `${spent}${couldWait ? ", which could have waited," : ""} instead of ${the(rival)}.`;
  return `${spent}${pile ? ", when it was needed" : `, which could have waited, when the ${rankOfCard(partner)} was needed`} to take ${the(rival)} out of the way.`;
}

/** `spent` is of the rank that the waiting cards need. */
export function deadlockClause(spent: Card, lock: Deadlock, omit: Omissions): string {
  const { card, partner, waiting, rank, blocker, lid } = lock;
  const who = card ? the(card) : `one of the ${inWords(waiting)} ${rankName(KING - rankOf(spent))}s`;
  const whom = partner ? the(partner) : `${aRank(rankOf(spent))} inside the pyramid`;
  const first = blocker && !omit.steps ? the(blocker) : aRank(rank);
  const aside =
    lock.spokenFor > 0
      ? ` (the stock's ${rankName(KING - rank)}${lock.spokenFor > 1 ? "s are" : " is"} needed for ${lock.spokenFor > 1 ? `other ${rankName(rank)}s` : `another ${rankName(rank)}`})`
      : "";
  const place = lid && (lid === card || lid === partner) ? the(lid) : "that pair";
  return `${who} has to pair with ${whom}, but ${first} must go first, and the only ${rankName(KING - rank)} to spare for that lies under ${place}${aside}`;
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
  const [wait, need] = [fromStock([turned], omit), fromStock(partners, omit)];
  return `${the(cover)} cannot go until ${wait} comes round on the last pass, and by then ${need}, which ${the(card)} beneath needs, ${partners.length > 1 ? "have" : "has"} gone by`;
}

/** Where the next partner is, as words to follow "Now". */
export function delayClause(rival: Card, spent: Card, delay: Delay, omit: Omissions): string {
  const { next, outside, inside, order, buries, isFree, pass } = delay;
  const need = rankOfCard(spent);
  const subject = `${the(rival)}${buries > 0 ? `, with ${cardsCounted(buries)} under it,` : ""}`;
  if (pass)
    return `${subject} cannot ${isFree ? "get" : "be uncovered in time for"} ${aRank(rankOf(spent))} until the ${pass} pass`;
  if (outside.length === 0)
    return `${subject} must wait for ${aRank(rankOf(spent))} to be dug out of the pyramid`;
  const where = next
    ? `${next.depth > 1 ? `${cardsCounted(next.depth)} down` : "in"} the stock`
    : "back in the waste";
  // A card that is covered may miss the partner that is nearest.
  const dig = inside > 0 ? ", unless it takes one from the pyramid" : "";
  if (!isFree && order === "later")
    return `${subject} must wait for ${outside.length > 1 ? aRank(rankOf(spent)) : fromStock(outside, omit)} further down the stock${dig}`;
  if (!isFree && order === "earlier")
    return `${subject} is left with ${outside.length > 1 ? `${need}s that come` : `${fromStock(outside, omit)}, which comes`} round earlier in each pass, before it is uncovered${dig}`;
  if (!isFree) return `${subject} must wait for another ${need} to come round after it is uncovered${dig}`;
  if (next && outside.length + inside === 1 && !omit.rivals)
    return `${subject} must wait for ${the(next.card)}, ${where}`;
  return `${subject} must wait for another ${need} (the next one ${inside > 0 ? "outside the pyramid " : ""}is ${where})`;
}
