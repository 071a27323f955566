import { countBits } from "../bits.ts";

// The deck is the waste and then the stock, as a mask of the places that still hold their card.
// A waste count of 0 also stands for any from which the draws reach no more than a new pass does.

/** The places whose card some number of draws of three brings to the top of the waste. */
export function reachableInThrees(deck: number, waste: number): number {
  const phase = waste % 3;
  let reachable = 0;
  let last = 0;
  for (let rest = deck, count = 1; rest !== 0; rest ^= last, count++) {
    last = rest & -rest;
    if (count % 3 === 0 || (count >= waste && count % 3 === phase)) reachable |= last;
  }
  return reachable | last;
}

/** The waste count once the card at a place, given as a mask, has been taken. */
export function wasteAfterTaking(deck: number, place: number): number {
  const count = countBits(deck & (place - 1));
  return count % 3 === 0 || (deck ^ place) < place ? 0 : count;
}
