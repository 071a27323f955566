import type { CardSet } from "./card-set.ts";
import {
  bitOf,
  cardOfSuit,
  LADDERS,
  ladderOf,
  RANK_COUNT,
  rankIndex,
  SUIT_COUNT,
  suitIndex,
} from "./cards.ts";

// The foundations are one number, `home`, with four bits for each suit's count.
const COUNT_BITS = 4;
const COUNT = (1 << COUNT_BITS) - 1;

export const ALL_HOME = 0x1111 * RANK_COUNT;

export const homeCount = (home: number, suit: number) => (home >> (suit * COUNT_BITS)) & COUNT;

export function withHomeCount(home: number, suit: number, count: number): number {
  return (home & ~(COUNT << (suit * COUNT_BITS))) | (count << (suit * COUNT_BITS));
}

/** With this card on top of its foundation. */
export function withCardHome(home: number, card: number): number {
  return withHomeCount(home, suitIndex(card), rankIndex(card) + 1);
}

/** The packed twin of `isSafeHome`, by suit and rank index. `suit ^ 1` is the other of the same colour. */
export function isSafe(home: number, suit: number, rank: number): boolean {
  const opposite = Math.min(homeCount(home, suit ^ 2), homeCount(home, suit ^ 3));
  return opposite >= rank - 1 && homeCount(home, suit ^ 1) >= rank - 2;
}

const rowOf = (suit: number, count: number) => (suit << COUNT_BITS) | count;

/** By suit, count and ladder, the cards that are home. */
const CARDS_HOME = new Int32Array(rowOf(SUIT_COUNT, 0) * LADDERS);
for (let suit = 0; suit < SUIT_COUNT; suit++) {
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    const card = cardOfSuit(suit, rank);
    const without = rowOf(suit, rank) * LADDERS;
    const entry = without + LADDERS + ladderOf(card);
    CARDS_HOME.copyWithin(without + LADDERS, without, without + LADDERS);
    CARDS_HOME[entry] = (CARDS_HOME[entry] as number) | bitOf(card);
  }
}

export function addCardsHome(cards: CardSet, home: number): void {
  for (let suit = 0; suit < SUIT_COUNT; suit++) cards.addRow(CARDS_HOME, rowOf(suit, homeCount(home, suit)));
}
