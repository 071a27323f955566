import type { BuildingRules } from "../../games/building/rules.ts";

/** Fitted to won deals, as `npm run weights` does. A `PerRank` weight counts from the Ace. */
const ONE_CARD_WEIGHTS = {
  // Each card, by where it lies.
  home: -10,
  homePerRank: 0,
  cell: 0,
  reserve: -2,
  reservePerRank: -2,
  bottom: 10,
  bottomPerRank: 0.4,
  bottomKing: 1,
  // Each card that lies on another.
  second: 23,
  third: 5,
  overLower: 17,
  startsRunOnDisorder: 16,
  // Each card that lies on another out of sequence.
  misplaced: 0,
  misplacedPerRank: 0.4,
  misplacedKing: 20,
  overOwnSuit: 4,
  overSomeParents: 10,
  overAllParents: 20,
  // The whole position, where a space is an empty column or cell.
  noEmptyColumn: 11,
  noSpace: 9,
  oneSpace: 4,
};

export type Weights = Readonly<typeof ONE_CARD_WEIGHTS>;

const FREECELL_WEIGHTS: Weights = {
  home: 0,
  homePerRank: -1.1,
  cell: 22,
  reserve: 0,
  reservePerRank: 0,
  bottom: 13,
  bottomPerRank: 0.3,
  bottomKing: -16,
  second: -2,
  third: 4,
  overLower: 6,
  startsRunOnDisorder: 2,
  misplaced: 22,
  misplacedPerRank: -0.1,
  misplacedKing: 2,
  overOwnSuit: 4,
  overSomeParents: 6,
  overAllParents: 4,
  noEmptyColumn: 13,
  noSpace: 28,
  oneSpace: 10,
};

export function weightsFor(rules: BuildingRules): Weights {
  return rules.runs === "never" ? ONE_CARD_WEIGHTS : FREECELL_WEIGHTS;
}
