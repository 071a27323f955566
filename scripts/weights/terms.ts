import { somerset } from "../../src/games/building/somerset.ts";
import type { Board } from "../../src/solver/builders/board.ts";
import { CARDS } from "../../src/solver/builders/cards.ts";
import { priceOfCrowding, pricing } from "../../src/solver/builders/estimate.ts";
import { type Weights, weightsFor } from "../../src/solver/builders/weights.ts";

export const TERMS = Object.keys(weightsFor(somerset.rules)) as (keyof Weights)[];

/** A number for each term, in the order of `TERMS`. */
export type Vector = readonly number[];

/** A rank runs to 12 where other terms count 1, so its weight moves in smaller steps. */
export const STEP_SIZES: Vector = TERMS.map((term) => (term.endsWith("PerRank") ? 0.1 : 1));

export const vectorOf = (weights: Partial<Weights>): Vector => TERMS.map((term) => weights[term] ?? 0);

export function weightsOf(vector: Vector): Weights {
  return Object.fromEntries(TERMS.map((term, index) => [term, vector[index]])) as Weights;
}

export function dot(first: Vector, second: Vector): number {
  return first.reduce((sum, value, index) => sum + value * (second[index] as number), 0);
}

/** `first` plus a multiple of `second`. */
export function plus(first: Vector, times: number, second: Vector): Vector {
  return first.map((value, index) => value + times * (second[index] as number));
}

/** To whole steps, as weights.ts has them, and never to -0. */
export function rounded(vector: Vector): Vector {
  return vector.map((value, index) => {
    const stepsInOne = 1 / (STEP_SIZES[index] as number);
    return Math.round(value * stepsInOne) / stepsInOne || 0;
  });
}

const EACH_TERM_ALONE = TERMS.map((term) => {
  const weights = weightsOf(vectorOf({ [term]: 1 }));
  return { weights, price: pricing(weights) };
});

/** How often each term counts in a position. The solver's own estimate is asked, so the two cannot differ. */
export function countsOf(board: Board): Vector {
  const { stacks } = board;
  return EACH_TERM_ALONE.map(({ weights, price }) => {
    let count = priceOfCrowding(weights, board.tally);
    for (const pile of board.piles) {
      for (let stack = pile; stacks.top(stack) < CARDS; stack = stacks.below(stack)) {
        count += price(stacks, stacks.below(stack), stacks.top(stack));
      }
    }
    return count;
  });
}
