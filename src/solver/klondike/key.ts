// High word: the black foundations, the waste's count modulo three, and the heights.
// Low word: the red foundations and the deck. The time is the redeals made and the waste's whole count.
const HEIGHTS_BITS = 22;
const DECK_BITS = 24;
const COLOUR_BITS = 8;
const WASTE_BITS = 5;

/** The bits of a time that count redeals. */
export const TURNS = 0b11 << WASTE_BITS;

export function highWord(heights: number, home: number, waste: number): number {
  return (home << DECK_BITS) | ((waste % 3) << HEIGHTS_BITS) | heights;
}

export function lowWord(deck: number, home: number): number {
  return ((home >> COLOUR_BITS) << DECK_BITS) | deck;
}

export const timeOf = (turns: number, waste: number) => (turns << WASTE_BITS) | waste;

export const turnsIn = (time: number) => time >> WASTE_BITS;
export const wasteIn = (time: number) => time & ~TURNS;
export const heightsIn = (high: number) => high & ((1 << HEIGHTS_BITS) - 1);
export const deckIn = (low: number) => low & ((1 << DECK_BITS) - 1);
export const homeIn = (high: number, low: number) =>
  (high >>> DECK_BITS) | ((low >>> DECK_BITS) << COLOUR_BITS);
