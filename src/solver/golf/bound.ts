/** A tally counts the cards of the odd ranks, or of the even ones, in four bits a rank from the lowest up. */
const COUNT_BITS = 4;
const COUNT = (1 << COUNT_BITS) - 1;
const PLACES = 7;

/** What one card adds to a tally of the odd ranks. */
export function oddTally(rank: number): number {
  return (rank & 1) << ((rank >> 1) * COUNT_BITS);
}

export function evenTally(rank: number): number {
  return oddTally(rank - 1);
}

/** Gives each card a host from the count in the same place or the next, and counts the cards left without. */
function unhosted(cards: number, hosts: number): number {
  let without = 0;
  let spare = hosts & COUNT;
  for (let place = 0; place < PLACES; place++, cards >>= COUNT_BITS) {
    hosts >>= COUNT_BITS;
    // `x >> 31` masks a negative x: this loop is too hot for branches that cannot be predicted.
    const wanting = (cards & COUNT) - spare;
    spare = (hosts & COUNT) - (wanting & ~(wanting >> 31));
    const shortfall = spare & (spare >> 31);
    without -= shortfall;
    spare -= shortfall;
  }
  return without;
}

/**
 * A floor under the score. Every card played needs its own host, a card one rank away that is on the tray
 * just before it, and only cards in the columns or still to come can be hosts.
 */
export function stranded(odd: number, even: number, oddToCome: number, evenToCome: number): number {
  // An Ace has no host below it, so the even ranks move up one place.
  return unhosted(odd, (even + evenToCome) << COUNT_BITS) + unhosted(even, odd + oddToCome);
}
