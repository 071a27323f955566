import { plus, STEP_SIZES, type Vector } from "./terms.ts";

/** How far the two trials of a round lie from the weights, in step sizes. */
const REACH = 3;

/** At first the weights move this share of the reach for a difference in cost of 1. It falls to 0 by the end. */
const FIRST_GAIN = 0.4;

/** Park and Miller's generator, so that a fit comes out the same every time. */
function coinTosses(): () => 1 | -1 {
  const modulus = 2 ** 31 - 1;
  let state = 123_456_789;
  return () => {
    state = (state * 48_271) % modulus;
    return state < modulus / 2 ? 1 : -1;
  };
}

/** Each round moves every weight up or down at random, tries that and its opposite, and steps towards the better. */
export function refine(
  start: Vector,
  rounds: number,
  costOf: (weights: Vector, round: number) => number,
): Vector {
  const toss = coinTosses();
  let weights = start;
  for (let round = 0; round < rounds; round++) {
    const change = STEP_SIZES.map((size) => toss() * REACH * size);
    const saving = costOf(plus(weights, -1, change), round) - costOf(plus(weights, 1, change), round);
    weights = plus(weights, FIRST_GAIN * (1 - round / rounds) * saving, change);
  }
  return weights;
}
