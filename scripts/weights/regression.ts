import { PRIORITIES } from "../../src/solver/builders/depth-queues.ts";
import { FINE_BITS, OFFSET } from "../../src/solver/builders/estimate.ts";
import type { Choice } from "./choices.ts";
import { dot, plus, TERMS, type Vector } from "./terms.ts";

const SWEEPS = 60;

/** Draws each weight towards 0, where the terms that never differ then stay. */
const RIDGE = 1;

/** The most that the logistic loss ever curves. A step that assumes this cannot overshoot. */
const MOST_CURVATURE = 1 / 4;

const HIGHEST_SUM = (PRIORITIES << FINE_BITS) - 1 - OFFSET;

/** Logistic regression, a term at a time: the weights by which each of these gaps is likeliest to be above 0. */
function regress(gaps: readonly Vector[]): Vector {
  const weights = TERMS.map(() => 0);
  const margins = new Float64Array(gaps.length);
  const columns = TERMS.map((_, term) => Float64Array.from(gaps, (gap) => gap[term] as number));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [term, column] of columns.entries()) {
      let slope = -RIDGE * (weights[term] as number);
      let curvature = RIDGE;
      for (let row = 0; row < column.length; row++) {
        const gap = column[row] as number;
        slope += gap / (1 + Math.exp(margins[row] as number));
        curvature += MOST_CURVATURE * gap * gap;
      }
      const step = slope / curvature;
      (weights[term] as number) += step;
      for (let row = 0; row < column.length; row++)
        (margins[row] as number) += step * (column[row] as number);
    }
  }
  return weights;
}

/** Weights that put winners below their rivals, as large as the queues' priorities have room for. */
export function fitToChoices(choices: readonly Choice[]): Vector {
  const gaps = choices.flatMap(({ winner, rivals }) => rivals.map((rival) => plus(rival, -1, winner)));
  if (gaps.length === 0) throw new Error("No deal was won, so there is nothing to learn from");
  const weights = regress(gaps);
  const fullest = choices
    .map(({ winner }) => dot(weights, winner))
    .reduce((most, sum) => Math.max(most, sum / HIGHEST_SUM, -sum / OFFSET), 0);
  return weights.map((weight) => weight / fullest);
}
