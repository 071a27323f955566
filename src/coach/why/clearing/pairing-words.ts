import { type Card, KING, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign, rankName } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { cardsCounted, rankOfCard, the } from "../phrases.ts";
import type { ClearingSpent, Deadline, Deadlock, Delay, Dig, Omissions } from "./facts.ts";

type Spent<Kind> = ClearingSpent & { readonly kind: Kind };

/** "the A♥ in the waste for the Q♣". It may have yet to get there. */
export function digInWords({ card, partner }: Dig): string {
  return `${the(card)} in the waste${partner ? ` for ${the(partner)}` : ""}`;
}

/** Why a card of the waste had to be dug out, when it comes round on every pass. */
export function buriedClause({ card, partner, blocker, isLastPass }: Dig, omit: Omissions): string {
  const when = `${partner ? `when ${the(partner)} needs that ${rankOfCard(card)}` : "when it is wanted"}${isLastPass ? " on the last pass" : ""}`;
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
  const spent = `That spent ${the(partner)} on ${(!(omit.played && dig) && inPile) || (omit.played ? `the wrong ${rankOfCard(card)}` : the(card))}`;
  if (!rival) return `${spent}.`;
  if (plight?.kind === "deadlock" && (plight.card !== rival || plight.waiting > 1))
    return `${spent}, when the ${inWords(plight.waiting)} ${rankOfCard(card)}s ${pile ? "in" : "left in"} the pyramid each needed ${aRank(rankOf(partner))}.`;
  return dig ? `${spent}, when it was needed to remove ${the(rival)}.` : `${spent} instead of ${the(rival)}.`;
}

/** `spent` is of the rank that the waiting cards need. */
export function deadlockClause(spent: Card, lock: Deadlock, omit: Omissions): string {
  const { card, partner, waiting, rank, blocker, lid } = lock;
  const who = card ? the(card) : `one of the ${inWords(waiting)} ${rankName(KING - rankOf(spent))}s`;
  const whom = partner ? the(partner) : `${aRank(rankOf(spent))} inside the pyramid`;
  const first = blocker && !omit.steps ? the(blocker) : aRank(rank);
  const place = lid && (lid === card || lid === partner) ? the(lid) : "that pair";
  return `${who} has to pair with ${whom}, but ${first} must go first, and the only ${rankName(KING - rank)} to spare for that lies under ${place}`;
}

/** Words to follow "Now". */
export function deadlineClause(card: Card, { cover, turned }: Deadline, omit: Omissions): string {
  const [which, need] = [
    omit.rivals ? `its ${rankOfCard(turned)}` : the(turned),
    rankName(KING - rankOf(card)),
  ];
  return `${the(cover)} cannot go until the last pass reaches ${which}, and by then every ${need} left for ${the(card)} beneath has gone by`;
}

/** Where the next partner is, as words to follow "Now". */
export function delayClause(rival: Card, spent: Card, delay: Delay, omit: Omissions): string {
  const { next, outside, inside, order, buries, isFree, pass } = delay;
  const need = rankOfCard(spent);
  const subject = `${the(rival)}${buries > 0 ? `, with ${cardsCounted(buries)} under it,` : ""}`;
  if (pass)
    return `${subject} cannot ${isFree ? "get" : "be uncovered in time for"} ${aRank(rankOf(spent))} until the ${pass} pass`;
  if (outside === 0) return `${subject} must wait for ${aRank(rankOf(spent))} to be dug out of the pyramid`;
  const where = next
    ? `${next.depth > 1 ? `${cardsCounted(next.depth)} down` : "in"} the stock`
    : "back in the waste";
  // A card that is covered may miss the partner that is nearest.
  if (!isFree && order === "later")
    return `${subject} must wait for ${aRank(rankOf(spent))} that comes round later in each pass than that one did`;
  if (!isFree && order === "earlier")
    return `${subject} is left with ${need}s that come round earlier in each pass, before it is uncovered`;
  if (!isFree) return `${subject} must wait for another ${need} to come round after it is uncovered`;
  if (next && outside + inside === 1 && !omit.rivals)
    return `${subject} must wait for ${the(next.card)}, ${where}`;
  return `${subject} must wait for another ${need} (the next one ${inside > 0 ? "outside the pyramid " : ""}is ${where})`;
}
