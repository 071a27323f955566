import { KING, PACK } from "../../cards/card.ts";
import { FACE, ON_HIDDEN, RANK_STEP } from "./layout.ts";

/** What the search dislikes. A break is a card that lies on one that it does not fit, or on the table. */
export const WEIGHTS = {
  move: 4,
  /** A card on the next rank up, in another suit. */
  offSuit: 16,
  break: 28,
  /** More for a break over a lower card. */
  overLower: 4,
  /** More for a King that is not on the table. */
  raisedKing: 4,
  /** For each rank that a card on the table is short of a King. */
  lowBase: 0.5,
  hidden: 6,
  /** More for a column's first break. Later ones add less and less, so a column that is nearly clear is dug first. */
  firstBreak: 20,
  /** The per cent of that which each next break adds. */
  fading: 70,
  /** For each position on a shortlist that has as many breaks in every column. */
  crowding: 3,
};

/** Stands for the card under a column's first. */
export const TABLE = PACK.length;
export const pairOf = (parent: number, card: number) => (parent << 7) | card;

const rankIn = (card: number) => (card & FACE) >> 2;

function priceOfBreak(parent: number, card: number): number {
  const belowKing = KING - 1 - rankIn(card);
  if (parent === TABLE) return WEIGHTS.lowBase * belowKing;
  const isOverLower = rankIn(card) > rankIn(parent);
  return WEIGHTS.break + (isOverLower ? WEIGHTS.overLower : 0) + (belowKing ? 0 : WEIGHTS.raisedKing);
}

const priceOfFit = (parent: number, card: number) => (parent === card + RANK_STEP ? 0 : WEIGHTS.offSuit);

/** By `pairOf`: twice the price, plus 1 for a break. */
export function pricePairs(): Int32Array {
  const prices = new Int32Array(pairOf(TABLE + 1, 0));
  for (let parent = 0; parent <= TABLE; parent++) {
    for (let card = 0; card < PACK.length; card++) {
      const isBreak = parent === TABLE || rankIn(parent) !== rankIn(card) + 1;
      const price = isBreak ? priceOfBreak(parent, card) : priceOfFit(parent, card);
      for (const mark of [0, ON_HIDDEN])
        prices[pairOf(parent, card | mark)] =
          2 * Math.round(price + (mark && WEIGHTS.hidden)) + Number(isBreak);
    }
  }
  return prices;
}

/** By a column's count of breaks. */
export function priceColumns(): Int32Array {
  const prices = new Int32Array(2 * PACK.length + 1);
  for (let breaks = 1, sum = 0, added = WEIGHTS.firstBreak; breaks < prices.length; breaks++) {
    sum += added;
    added *= WEIGHTS.fading / 100;
    prices[breaks] = Math.round(sum);
  }
  return prices;
}
