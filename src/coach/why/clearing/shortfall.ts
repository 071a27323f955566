import { type Card, packIndex } from "../../../cards/card.ts";
import { type Clearances, holds } from "./clearances.ts";
import type { Shortfall } from "./facts.ts";

/** More cards than this, with nothing in common, would explain nothing. */
const MOST_NAMED = 4;

/** The most of these cards that any line clears. */
export function shortfallOf(clearances: Clearances, cards: readonly Card[]): Shortfall {
  const indexes = cards.map(packIndex);
  let count = 0;
  for (const gone of clearances) {
    let cleared = 0;
    for (const index of indexes) if (holds(gone, index)) cleared++;
    count = Math.max(count, cleared);
    if (count === cards.length) break;
  }
  return { cards, count };
}

/** The smallest sets of these cards that no line clears in full, and for each `telling` card the smallest that needs it. */
export function smallestClashes(
  clearances: Clearances,
  cards: readonly Card[],
  telling: readonly Card[],
): Shortfall[] {
  // A bit for each clearance that holds the card, so that a set of cards is tested with one `&` for each.
  const clearedIn = cards.map((card) => {
    const index = packIndex(card);
    return BigInt(`0b0${clearances.map((gone) => (holds(gone, index) ? "1" : "0")).join("")}`);
  });
  /** The sets of `size` cards that some line clears, with the lines that do. */
  function* cleared(size: number, chosen: Card[] = [], first = 0, shared = -1n): Generator<[Card[], bigint]> {
    if (chosen.length === size) return yield [chosen, shared];
    for (let next = first; next < cards.length; next++) {
      const left = shared & (clearedIn[next] as bigint);
      if (left !== 0n) yield* cleared(size, [...chosen, cards[next] as Card], next + 1, left);
    }
  }
  const found: Shortfall[] = [];
  let sought = cards;
  for (let count = 0; count < MOST_NAMED && sought.length > 0; count++) {
    const indexes = sought.map((card) => cards.indexOf(card));
    const settled = new Set<Card>();
    for (const [others, shared] of cleared(count)) {
      for (const index of indexes) {
        const card = cards[index] as Card;
        if (settled.has(card) || (shared & (clearedIn[index] as bigint)) !== 0n) continue;
        settled.add(card);
        found.push({ cards: [card, ...others], count });
      }
    }
    sought = sought.filter((card) => !settled.has(card) && (found.length === 0 || telling.includes(card)));
  }
  return found;
}
