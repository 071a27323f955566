import { type Card, PACK, packIndex } from "../../../cards/card.ts";
import { countBits } from "../../../solver/bits.ts";

/** A set of cards: a bit for each, by its place in the pack. A plain array is much the quicker to make. */
export type CardBits = Int32Array | number[];

/** Whatever any line clears from the table lies within one of these sets. */
export type Clearances = readonly CardBits[];

export const WORDS = 2;

export const holds = (bits: CardBits, card: number) => (((bits[card >> 5] as number) >>> card) & 1) === 1;

export function flip(bits: CardBits, card: number): void {
  bits[card >> 5] = (bits[card >> 5] as number) ^ (1 << card);
}

export function bitsOf(cards: readonly Card[]): CardBits {
  const bits = new Int32Array(WORDS);
  for (const card of cards) flip(bits, packIndex(card));
  return bits;
}

export const sizeOf = (bits: CardBits) => countBits(bits[0] as number) + countBits(bits[1] as number);

export const sizeOfShared = (some: CardBits, others: CardBits) =>
  countBits((some[0] as number) & (others[0] as number)) +
  countBits((some[1] as number) & (others[1] as number));

const isWithin = (some: CardBits, all: CardBits) =>
  (((some[0] as number) & ~(all[0] as number)) | ((some[1] as number) & ~(all[1] as number))) === 0;

/** The largest first. A set that lies within another says nothing more than that one does. */
export function withoutSubsets(sets: readonly CardBits[]): Clearances {
  const bySize = Array.from({ length: PACK.length + 1 }, (): CardBits[] => []);
  for (const set of sets) bySize[sizeOf(set)]?.push(set);
  const kept: CardBits[] = [];
  for (const alike of bySize.toReversed())
    kept.push(...alike.filter((set) => !kept.some((larger) => isWithin(set, larger))));
  return kept;
}

/** The fewest turns of the stock after which any line clears a card. In Pyramid, the fewest turns of the whole waste. */
export type FirstTurn = (card: Card) => number;

export interface TimedSweep {
  readonly clearances: Clearances;
  readonly firstTurn: FirstTurn;
}
