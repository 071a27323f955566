import { type Card, PACK, packIndex } from "../../cards/card.ts";
import { builds } from "../../games/building/legality.ts";
import type { BuildingRules } from "../../games/building/rules.ts";

// A card is its index in the pack. What a card rests on, its support, is another card or one of these.
export const CARDS = 52;
/** The bottom of a column. Columns have no names here, so their order makes no difference. */
export const FLOOR = 52;
export const CELL = 53;
export const RESERVE = 54;
export const HOME = 55;
export const SUPPORTS = 56;
export const NO_CARD = 63;

/** From a card to the next of its suit. */
export const NEXT_RANK = 4;

/** From 0 (Ace) to 12 (King), which is also how many of its suit go home before it. */
export const rankIndex = (card: number) => card >> 2;
export const suitIndex = (card: number) => card & 3;

/** A step is a move in packed form: a card and its new support. */
export const stepOf = (card: number, support: number) => (card << 6) | support;
export const cardOf = (step: number) => step >> 6;
export const supportOf = (step: number) => step & 63;
export const STEPS = stepOf(CARDS, 0);

/** Which cards build on which. */
export interface Kinship {
  readonly parents: readonly (readonly number[])[];
  /** 1 for each step that puts a card on a parent. */
  readonly builds: Uint8Array;
}

const kinships = new WeakMap<BuildingRules, Kinship>();

export function kinshipOf(rules: BuildingRules): Kinship {
  let kinship = kinships.get(rules);
  if (!kinship) {
    const parentsOf = (card: Card) => PACK.filter((parent) => builds(rules, card, parent)).map(packIndex);
    kinship = { parents: PACK.map(parentsOf), builds: new Uint8Array(STEPS) };
    for (const [card, parents] of kinship.parents.entries()) {
      for (const parent of parents) kinship.builds[stepOf(card, parent)] = 1;
    }
    kinships.set(rules, kinship);
  }
  return kinship;
}
