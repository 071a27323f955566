export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;

export type Suit = (typeof SUITS)[number];

/** Rank then suit: `TH` is the 10 of hearts. */
export type Card = `${(typeof RANKS)[number]}${Suit}`;

/**
 * One physical card. In a game of one pack that is its face. Spider's faces repeat, so there each has a number
 * after it: `7S1` and `7S2` are two 7s of spades.
 */
export type Piece = Card | `${Card}${number}`;

export const faceOf = (piece: Piece) => piece.slice(0, 2) as Card;

export const ACE = 1;
export const KING = 13;

/** `AC AD AH AS 2C … KS`, the order that numbered deals start from. */
export const PACK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const PACK_INDEX = Object.fromEntries(PACK.map((card, index) => [card, index])) as Record<Card, number>;

export function isCard(text: string): text is Card {
  return Object.hasOwn(PACK_INDEX, text);
}

/** The card's place in `PACK`: four times its rank less one, plus its suit. */
export function packIndex(card: Card): number {
  return PACK_INDEX[card];
}

/** From 1 (Ace) to 13 (King). */
export function rankOf(card: Card): number {
  return (PACK_INDEX[card] >> 2) + 1;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function isRed(suit: Suit): boolean {
  return suit === "D" || suit === "H";
}

/** Ace first. */
export function cardsOfSuit(suit: Suit): Card[] {
  return RANKS.map((rank): Card => `${rank}${suit}`);
}
