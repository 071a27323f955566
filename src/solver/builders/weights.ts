import type { BuildingRules } from "../../games/building/rules.ts";

/** Fitted to won deals: docs/solver-builders.md says how. A `PerRank` weight counts from the Ace. */
const ONE_CARD_WEIGHTS = {
  // Each card, by where it lies.
  home: -4,
  homePerRank: -0.7,
  cell: 0,
  reserve: 2,
  reservePerRank: -0.7,
  bottom: 14,
  bottomPerRank: 0.4,
  bottomKing: 0,
  // Each card that lies on another.
  second: 4,
  third: 3,
  overLower: 8,
  startsRunOnDisorder: 4,
  // Each card that lies on another out of sequence.
  misplaced: 1,
  misplacedPerRank: 0.5,
  misplacedKing: 8,
  overOwnSuit: 3,
  overSomeParents: 7,
  overAllParents: 9,
  // The whole position, where a space is an empty column or cell.
  noEmptyColumn: 9,
  noSpace: 13,
  oneSpace: 4,
};

export type Weights = Readonly<typeof ONE_CARD_WEIGHTS>;

const FREECELL_WEIGHTS: Weights = {
  home: 1,
  homePerRank: -1.5,
  cell: 14,
  reserve: 0,
  reservePerRank: 0,
  bottom: 14,
  bottomPerRank: 0.7,
  bottomKing: -15,
  second: 1,
  third: 4,
  overLower: 8,
  startsRunOnDisorder: 0,
  misplaced: 12,
  misplacedPerRank: 0.5,
  misplacedKing: 8,
  overOwnSuit: 3,
  overSomeParents: 8,
  overAllParents: -1,
  noEmptyColumn: 5,
  noSpace: 26,
  oneSpace: 5,
};

export function weightsFor(rules: BuildingRules): Weights {
  return rules.cells > 0 ? FREECELL_WEIGHTS : ONE_CARD_WEIGHTS;
}
