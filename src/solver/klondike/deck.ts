import { countBits, highestBit } from "../bits.ts";

// The deck is the waste and then the stock, as a mask of the places that still hold their card.
// With unlimited passes, a waste count of 0 also stands for any from which the draws reach no more than a new pass does.

const BYTE = 0xff;

/** By a count of cards before it, modulo three, and a byte of the deck: its every third card, and the count after. */
const THIRDS = Uint16Array.from({ length: 3 << 8 }, (_, entry) => {
  let count = entry >> 8;
  let thirds = 0;
  for (let rest = entry & BYTE; rest !== 0; rest &= rest - 1) {
    if (++count % 3 === 0) thirds |= rest & -rest;
  }
  return ((count % 3) << 8) | thirds;
});

function everyThird(deck: number, before: number): number {
  const low = THIRDS[(before << 8) | (deck & BYTE)] as number;
  const middle = THIRDS[(low & ~BYTE) | ((deck >> 8) & BYTE)] as number;
  const high = THIRDS[(middle & ~BYTE) | (deck >> 16)] as number;
  return (low & BYTE) | ((middle & BYTE) << 8) | ((high & BYTE) << 16);
}

/** The places whose card some number of draws of three brings to the top of the waste. */
export function reachableInThrees(deck: number, waste: number): number {
  if (deck === 0) return 0;
  const nextPass = everyThird(deck, 0) | (1 << highestBit(deck));
  if (waste % 3 === 0) return nextPass;
  let thisPass = everyThird(deck, 3 - (waste % 3));
  for (let passed = waste; passed > 3; passed -= 3) thisPass &= thisPass - 1;
  return nextPass | thisPass;
}

/** The places whose card is on top of the waste, or comes there before the stock runs out. */
export function reachableThisPass(deck: number, waste: number, draw: number): number {
  let uncovered = deck;
  for (let covered = waste - 1; covered > 0; covered--) uncovered &= uncovered - 1;
  if (draw === 1 || deck === 0) return uncovered;
  return (everyThird(deck, (3 - (waste % 3)) % 3) & uncovered) | (1 << highestBit(deck));
}

/** The waste count once the card at a place, given as a mask, has been taken. */
export function wasteAfterTaking(deck: number, place: number): number {
  const count = countBits(deck & (place - 1));
  return count % 3 === 0 || (deck ^ place) < place ? 0 : count;
}
