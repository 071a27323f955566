import { PACK } from "../../cards/card.ts";
import { builds } from "../../games/building/legality.ts";
import type { BuildingRules } from "../../games/building/rules.ts";
import { maskOf } from "../bits.ts";

// A card is its index in the pack. The numbers after the cards are the bases that piles stand on.
export const CARDS = 52;
export const FLOOR = 52;
export const CELL = 53;
export const RESERVE = 54;
export const HOME = 55;
export const CARDS_AND_BASES = 56;

export const SUITS = 4;
export const RANKS = 13;

/** From 0 (Ace) to 12 (King), which is also how many of its suit go home before it. */
export const rankIndex = (card: number) => card >> 2;
export const suitIndex = (card: number) => card & 3;
export const cardOf = (rank: number, suit: number) => rank * SUITS + suit;

/** The other card, or suit, of the same rank and colour: suits run C, D, H, S. */
export const twinOf = (card: number) => card ^ 3;

const knownParents = new WeakMap<BuildingRules, Uint8Array>();

/** For each card, a mask of the suits that it may be put on. */
export function parentSuitsUnder(rules: BuildingRules): Uint8Array {
  const parentSuits =
    knownParents.get(rules) ??
    Uint8Array.from(PACK, (card, index) => {
      const nextRank = rankIndex(index) + 1;
      return maskOf(PACK.slice(cardOf(nextRank, 0), cardOf(nextRank, SUITS)), (on) =>
        builds(rules, card, on),
      );
    });
  knownParents.set(rules, parentSuits);
  return parentSuits;
}
