import { KING, PACK } from "../../cards/card.ts";
import { FACE, ON_HIDDEN, RANK_STEP } from "./layout.ts";

/** What the search dislikes. A break is a card that lies on one that it does not fit, or on the table. */
export interface Weights {
  readonly move: number;
  /** A card on the next rank up, in another suit. */
  readonly offSuit: number;
  readonly break: number;
  /** More for a break over a lower card, and for each rank between the two. */
  readonly overLower: number;
  readonly rankGap: number;
  /** More for a King that is not on the table. */
  readonly raisedKing: number;
  /** For each rank that a card on the table is short of a King. */
  readonly lowBase: number;
  readonly hidden: number;
  /** More for a column's first break. Later ones add less and less, so a column that is nearly clear is dug first. */
  readonly firstBreak: number;
  /** The per cent of that which each next break adds. */
  readonly fading: number;
  readonly occupied: number;
  /** For each position on a shortlist that has as many breaks in every column. */
  readonly crowding: number;
  readonly patience: number;
}

const BASE: Weights = {
  move: 4,
  offSuit: 16,
  break: 28,
  overLower: 4,
  rankGap: 0,
  raisedKing: 4,
  lowBase: 0.5,
  hidden: 6,
  firstBreak: 20,
  fading: 70,
  occupied: 0,
  crowding: 3,
  patience: 8,
};
export const WEIGHTS = { 1: BASE, 2: BASE, 4: BASE };

/** Stands for the card under a column's first. */
export const TABLE = PACK.length;
export const pairOf = (parent: number, card: number) => (parent << 7) | card;

const rankIn = (card: number) => (card & FACE) >> 2;

/** Weights as tables. */
export class Prices {
  /** By `pairOf`: twice the price, plus 1 for a break. */
  readonly pairs = new Int32Array(pairOf(TABLE + 1, 0));
  /** By a column's count of breaks. */
  readonly columns = new Int32Array(2 * PACK.length + 1);

  constructor(readonly weights: Weights) {
    for (let parent = 0; parent <= TABLE; parent++) {
      for (let card = 0; card < PACK.length; card++) {
        const isBreak = parent === TABLE || rankIn(parent) !== rankIn(card) + 1;
        const price = isBreak
          ? this.ofBreak(parent, card)
          : parent === card + RANK_STEP
            ? 0
            : weights.offSuit;
        for (const mark of [0, ON_HIDDEN])
          this.pairs[pairOf(parent, card | mark)] =
            2 * Math.round(price + (mark && weights.hidden)) + Number(isBreak);
      }
    }
    for (
      let breaks = 1, sum = weights.occupied, added = weights.firstBreak;
      breaks < this.columns.length;
      breaks++
    ) {
      sum += added;
      added *= weights.fading / 100;
      this.columns[breaks] = Math.round(sum);
    }
  }

  private ofBreak(parent: number, card: number): number {
    const { weights } = this;
    const belowKing = KING - 1 - rankIn(card);
    if (parent === TABLE) return weights.lowBase * belowKing;
    const rise = rankIn(card) - rankIn(parent);
    return (
      weights.break +
      (rise > 0 ? weights.overLower + weights.rankGap * rise : 0) +
      (belowKing ? 0 : weights.raisedKing)
    );
  }
}
