import type { RunRules } from "../../games/run/family.ts";

/** A tally counts the cards of the odd ranks, or of the even ones, in four bits a rank from the lowest up. */
const COUNT_BITS = 4;
const COUNT = (1 << COUNT_BITS) - 1;
const ODD_RANKS = 7;
const EVEN_RANKS = 6;

/** The first and last places of a tally of the odd ranks. */
const ACES = COUNT;
const KINGS_SHIFT = (ODD_RANKS - 1) * COUNT_BITS;
const KINGS = COUNT << KINGS_SHIFT;

/** What one card adds to a tally of the odd ranks. */
export function oddTally(rank: number): number {
  return (rank & 1) << ((rank >> 1) * COUNT_BITS);
}

export function evenTally(rank: number): number {
  return oddTally(rank - 1);
}

/** Gives each card a host from the count in the same place or the next, and counts the cards left without. */
function unhosted(cards: number, hosts: number, places: number): number {
  let without = 0;
  let spare = hosts & COUNT;
  for (let place = 0; place < places; place++, cards >>= COUNT_BITS) {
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

/** A mask of the odd ranks that a card can be played on. */
export const oddHostsUnder = (rules: RunRules) => (rules.kingsStop ? ~KINGS : ~0);

/**
 * A floor under the score. Every card played needs its own host, a card one rank away that is on the tray
 * just before it. The tallies are of the cards in the columns, and of those that can still be hosts.
 */
export function stranded(
  odd: number,
  even: number,
  oddHosts: number,
  evenHosts: number,
  wraps: boolean,
): number {
  // Counting the Kings and Aces as hosts a second time, at the other end, can only lower the floor.
  const ends = wraps ? (oddHosts >> KINGS_SHIFT) | ((oddHosts & ACES) << (ODD_RANKS * COUNT_BITS)) : 0;
  // The even ranks move up one place, to make room for what lies below an Ace.
  return unhosted(odd, (evenHosts << COUNT_BITS) | ends, ODD_RANKS) + unhosted(even, oddHosts, EVEN_RANKS);
}
