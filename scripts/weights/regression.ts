import { PRIORITIES } from "../../src/solver/builders/depth-queues.ts";
import { FINE_BITS, OFFSET } from "../../src/solver/builders/estimate.ts";
import { regress } from "../logistic.ts";
import type { Choice } from "./choices.ts";
import { dot, plus, type Vector } from "./terms.ts";

const SWEEPS = 60;

const HIGHEST_SUM = (PRIORITIES << FINE_BITS) - 1 - OFFSET;

/** Weights that put winners below their rivals, as large as the queues' priorities have room for. */
export function fitToChoices(choices: readonly Choice[]): Vector {
  const gaps = choices.flatMap(({ winner, rivals }) => rivals.map((rival) => plus(rival, -1, winner)));
  if (gaps.length === 0) throw new Error("No deal was won, so there is nothing to learn from");
  const weights = regress(gaps, SWEEPS);
  const fullest = choices
    .map(({ winner }) => dot(weights, winner))
    .reduce((most, sum) => Math.max(most, sum / HIGHEST_SUM, -sum / OFFSET), 0);
  return weights.map((weight) => weight / fullest);
}
