// High word: the black foundations, the waste's count modulo three, and the heights.
// Low word: the red foundations and the deck. The waste's whole count is the position's time.
const HEIGHTS_BITS = 22;
const DECK_BITS = 24;
const COLOUR_BITS = 8;

export function highWord(heights: number, home: number, waste: number): number {
  return (home << DECK_BITS) | ((waste % 3) << HEIGHTS_BITS) | heights;
}

export function lowWord(deck: number, home: number): number {
  return ((home >> COLOUR_BITS) << DECK_BITS) | deck;
}

export const heightsIn = (high: number) => high & ((1 << HEIGHTS_BITS) - 1);
export const deckIn = (low: number) => low & ((1 << DECK_BITS) - 1);
export const homeIn = (high: number, low: number) =>
  (high >>> DECK_BITS) | ((low >>> DECK_BITS) << COLOUR_BITS);
