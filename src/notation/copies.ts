// Counting cards where their faces may repeat.
import { type Card, cardsOfSuit, PACK, SUITS, type Suit, suitOf } from "../cards/card.ts";

export const copiesIn = (cards: readonly string[], card: string) =>
  cards.filter((each) => each === card).length;

export const suitsIn = (cards: readonly Card[]) =>
  SUITS.filter((suit) => cards.some((card) => suitOf(card) === suit));

/** What is left of some cards once others are taken out, copy for copy. */
export function without(cards: readonly Card[], taken: readonly string[]): Card[] {
  const counts = new Map<string, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  for (const card of taken) counts.set(card, (counts.get(card) ?? 0) - 1);
  return PACK.flatMap((card) => Array<Card>(Math.max(0, counts.get(card) ?? 0)).fill(card));
}

/** A suit for each run from King to Ace that these cards could make. */
export function runsIn(cards: readonly Card[]): Suit[] {
  return SUITS.flatMap((suit) =>
    Array<Suit>(Math.min(...cardsOfSuit(suit).map((card) => copiesIn(cards, card)))).fill(suit),
  );
}
