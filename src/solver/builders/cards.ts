import { PACK, packIndex } from "../../cards/card.ts";
import { builds } from "../../games/building/legality.ts";
import type { BuildingRules } from "../../games/building/rules.ts";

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

/** The other card, or suit, of the same rank and colour: suits run C, D, H, S. */
export const twinOf = (card: number) => card ^ 3;

/** For each card, the cards that it may be put on. */
export type Parents = readonly (readonly number[])[];

const knownParents = new WeakMap<BuildingRules, Parents>();

export function parentsUnder(rules: BuildingRules): Parents {
  const parents =
    knownParents.get(rules) ??
    PACK.map((card) => PACK.filter((parent) => builds(rules, card, parent)).map(packIndex));
  knownParents.set(rules, parents);
  return parents;
}
