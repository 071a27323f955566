import { type Card, rankOf, type Suit, suitOf } from "./card.ts";

const NAMED_RANKS: Readonly<Record<number, string>> = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" };

export const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/** "Queen", "7". */
export function rankName(rank: number): string {
  return NAMED_RANKS[rank] ?? String(rank);
}

/** "an Ace", "a 7", "an 8". */
export function aRank(rank: number): string {
  return `${rank === 1 || rank === 8 ? "an" : "a"} ${rankName(rank)}`;
}

/** "Queen of hearts". */
export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

const SUIT_SIGNS: Readonly<Record<Suit, string>> = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** "Q♥", "10♠". */
export function cardSign(card: Card): string {
  return `${card[0] === "T" ? "10" : card[0]}${SUIT_SIGNS[suitOf(card)]}`;
}

/** "1 card", "3 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // Loading a locale would hold up a worker's first explanation, whose counts are all small.
  const figure = Math.abs(count) < 1000 && Number.isInteger(count) ? count : count.toLocaleString("en");
  return `${figure} ${count === 1 ? noun : plural}`;
}
