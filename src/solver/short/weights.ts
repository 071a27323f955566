import type { BuildingRules } from "../../games/building/rules.ts";
import type { Weights } from "../builders/weights.ts";

// What the beam expects each feature of a position to cost, in thirty-seconds of a move.

export type BuilderWeights = Weights & { readonly builtOverOwnSuit: number };

const ONE_CARD: BuilderWeights = {
  home: 0,
  homePerRank: 0,
  cell: 0,
  reserve: 8,
  reservePerRank: -1,
  bottom: 14,
  bottomPerRank: 0,
  bottomKing: 0,
  second: 16,
  third: 5,
  overLower: 20,
  startsRunOnDisorder: 10,
  misplaced: 6,
  misplacedPerRank: 0.4,
  misplacedKing: 16,
  overOwnSuit: 16,
  overSomeParents: 8,
  overAllParents: 16,
  noEmptyColumn: 11,
  noSpace: 9,
  oneSpace: 4,
  builtOverOwnSuit: 16,
};

const FREECELL: BuilderWeights = {
  home: 0,
  homePerRank: 0,
  cell: 16,
  reserve: 0,
  reservePerRank: 0,
  bottom: 10,
  bottomPerRank: 0,
  bottomKing: -6,
  second: 0,
  third: 2,
  overLower: 10,
  startsRunOnDisorder: 2,
  misplaced: 16,
  misplacedPerRank: 0,
  misplacedKing: 2,
  overOwnSuit: 16,
  overSomeParents: 4,
  overAllParents: 4,
  noEmptyColumn: 6,
  noSpace: 12,
  oneSpace: 6,
  builtOverOwnSuit: 4,
};

const DRAW_ONE = {
  anchor: 24,
  anchorPerDepth: 4,
  overLower: 8,
  overOwnSuit: 16,
  stock: 48,
  stockPerRank: 0,
  stockOverOwnSuit: 0,
  waste: 36,
  wastePerRank: -1,
  wasteOverOwnSuit: 16,
  wasteOverLower: 8,
};

export type KlondikeWeights = Readonly<typeof DRAW_ONE>;

const DRAW_THREE: KlondikeWeights = {
  anchor: 32,
  anchorPerDepth: 4,
  overLower: 8,
  overOwnSuit: 16,
  stock: 44,
  stockPerRank: -1,
  stockOverOwnSuit: 4,
  waste: 36,
  wastePerRank: -1,
  wasteOverOwnSuit: 12,
  wasteOverLower: 6,
};

export const builderWeights = (rules: BuildingRules) => (rules.runs === "never" ? ONE_CARD : FREECELL);
export const klondikeWeights = (rules: BuildingRules) => (rules.draw === 1 ? DRAW_ONE : DRAW_THREE);
