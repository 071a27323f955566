import { type Card, packIndex } from "../../../cards/card.ts";
import type { Shortfall } from "./facts.ts";
import { type Clearances, holds } from "./sweep.ts";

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
  }
  return { cards, count };
}

/** The smallest sets of these cards that no line clears in full, and the next size up if none holds a `telling` card. */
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
  function* clashes(
    size: number,
    chosen: readonly Card[],
    first: number,
    shared: bigint,
  ): Generator<Shortfall> {
    for (let next = first; next < cards.length; next++) {
      const set = [...chosen, cards[next] as Card];
      const left = shared & (clearedIn[next] as bigint);
      if (set.length < size) yield* clashes(size, set, next + 1, left);
      else if (left === 0n) yield { cards: set, count: size - 1 };
    }
  }
  for (let size = 1; size <= MOST_NAMED; size++) {
    const found = [...clashes(size, [], 0, -1n)];
    if (found.length === 0) continue;
    const isTelling = found.some((clash) => clash.cards.some((card) => telling.includes(card)));
    if (isTelling || telling.length === 0 || size + 1 >= MOST_NAMED) return found;
    const isNew = (larger: Shortfall) =>
      !found.some((clash) => clash.cards.every((card) => larger.cards.includes(card)));
    return [...found, ...[...clashes(size + 1, [], 0, -1n)].filter(isNew)];
  }
  return [];
}
