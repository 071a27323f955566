// A pair of Pyramid that waits for itself, as words to follow "Now". The gist comes before the reason.

import { type Card, KING, rankOf } from "../../../cards/card.ts";
import { aRank, rankName } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import { rankOfCard, the } from "../phrases.ts";
import type { Deadlock, Omissions } from "./facts.ts";

/** Which card is left to which. `spent` is of the rank that the waiting cards need. */
function pairClause(
  spent: Card,
  { card, partner, waiting, overlapping, beneath, claimed, claimant, outside }: Deadlock,
  omit: Omissions,
): string {
  const [rank, own] = [rankOfCard(spent), rankName(KING - rankOf(spent))];
  const whom = partner ? the(partner) : `${aRank(rankOf(spent))} from inside the pyramid`;
  if (!card) return `one of the ${inWords(waiting)} ${own}s needs ${whom}`;
  if (!partner) return `${the(card)} needs ${whom}`;
  const rivals = claimed > 1 ? `other ${own}s` : `another ${own}`;
  const place = outside === claimed ? " outside the pyramid" : " in reach";
  if (claimed === 1 && claimant && !omit.rivals)
    return `${the(claimant)} needs the one ${rank}${place}, so ${the(card)} is left with ${whom}`;
  if (claimed > 0)
    return `the ${claimed > 1 ? `${rank}s${place} are` : `one ${rank}${place} is`} needed for ${rivals}, so ${the(card)} is left with ${whom}`;
  const others = overlapping > 1 ? `the other ${rank}s are` : `the other ${rank} is`;
  const aside =
    overlapping > 0 ? ` (${others} ${beneath === overlapping ? "under it" : "never free with it"})` : "";
  return `${the(card)} can only pair with ${whom}${aside}`;
}

/** Why that pair is never free. */
function knotClause(lock: Deadlock, omit: Omissions): string {
  const { card, partner, rank, blocker, lid, key, inTheWay, onPartner, keys } = lock;
  const [blockers, need] = [rankName(rank), rankName(KING - rank)];
  const needed = key && !omit.steps ? the(key) : aRank(KING - rank);
  const isShort = inTheWay > keys;
  const those =
    inTheWay > 1 ? `the ${blockers}s` : blocker && !omit.rivals ? the(blocker) : `the ${blockers}`;
  if (isShort && lid && lid === partner)
    return `, and that cannot wait so long: it covers ${needed}, which you need first, to clear ${those} out of the way`;
  if (lid && lid === card && onPartner > keys)
    return `, which cannot be dug out until ${the(card)} has gone: ${those} in the way ${inTheWay > 1 ? "need" : "needs"} ${needed} from under that ${rankOfCard(card)}`;
  if (isShort)
    return `, but ${inWords(inTheWay)} ${blockers}s cover that pair, and ${keys > 0 ? `only ${inWords(keys)}` : "no"} ${need}${keys > 1 ? "s are" : " is"} in reach to clear them`;
  const used = blocker
    ? `${omit.rivals ? `the one ${blockers} that` : `${the(blocker)}, which`} ${needed} beneath needs`
    : `the ${blockers}s that could have cleared ${needed} beneath`;
  return `, and digging down to that pair uses up ${used}`;
}

export const deadlockClause = (spent: Card, lock: Deadlock, omit: Omissions) =>
  `${pairClause(spent, lock, omit)}${knotClause(lock, omit)}`;
