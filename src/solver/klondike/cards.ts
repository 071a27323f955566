import { type Card, isRed, PACK, rankOf, suitOf } from "../../cards/card.ts";

// Building alternates colours, so the pack splits into two ladders that never mix in a run: black Aces,
// red 2s, black 3s and so on, and the opposite. A ladder fits one mask, with two bits to a rung for the
// twins of one rank and colour. A card's number is its ladder and then its bit.
const LADDER_SHIFT = 5;
export const LADDERS = 2;
export const RUNG_BITS = 2;
export const CARD_NUMBERS = LADDERS << LADDER_SHIFT;
export const NO_CARD = -1;

export const WHOLE_LADDER = (1 << 26) - 1;
export const KINGS = 0b11 << 24;
/** An empty column takes a King, so it counts as a rung above them. */
export const EMPTY_COLUMN = KINGS << RUNG_BITS;
const FIRST_TWINS = 0x1555555;

export const cardAt = (ladder: number, bit: number) => (ladder << LADDER_SHIFT) | bit;
export const ladderOf = (card: number) => card >> LADDER_SHIFT;
/** Shifts ignore all but five bits, and so drop the ladder. */
export const bitOf = (card: number) => 1 << card;
export const rungOf = (card: number) => 0b11 << (card & ~1);

/** From 0 (Ace) to 12 (King), which is also how many of its suit go home before it. */
export const rankIndex = (card: number) => (card >> 1) & 15;

export const RANK_COUNT = 13;

/** Suits 0 and 1 are black, 2 and 3 red. */
export const SUIT_COUNT = 4;
export const suitIndex = (card: number) => (((ladderOf(card) ^ rankIndex(card)) & 1) << 1) | (card & 1);

export function cardOfSuit(suit: number, rank: number): number {
  return cardAt(((suit >> 1) ^ rank) & 1, rank * RUNG_BITS + (suit & 1));
}

export function numberOf(card: Card): number {
  const suit = suitOf(card);
  return cardOfSuit(2 * Number(isRed(suit)) + Number(suit === "S" || suit === "H"), rankOf(card) - 1);
}

const CARDS_BY_NUMBER = new Map(PACK.map((card) => [numberOf(card), card]));
export const cardOf = (number: number) => CARDS_BY_NUMBER.get(number) as Card;

const eitherTwin = (mask: number) => (mask | (mask >> 1)) & FIRST_TWINS;
const bothTwins = (mask: number) => mask & (mask >> 1) & FIRST_TWINS;

/** Both bits of every rung on which the first mask has more cards than the second. */
export function rungsWithMore(cards: number, others: number): number {
  return ((eitherTwin(cards) & ~eitherTwin(others)) | (bothTwins(cards) & ~bothTwins(others))) * 0b11;
}
