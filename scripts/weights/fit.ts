import type { BuildingGame } from "../../src/games/building/rules.ts";
import type { Weights } from "../../src/solver/builders/weights.ts";
import { choicesIn } from "./choices.ts";
import { refine } from "./perturbation.ts";
import { fitToChoices } from "./regression.ts";
import { rounded, vectorOf, weightsOf } from "./terms.ts";
import { dealsOf, mean, type Trial, trial } from "./trials.ts";

/** Above the deals that the benchmark and the tests use. */
const FIRST_DEAL = 50_001;
const DEALS_PER_ROUND = 8;
const MOST_NODES = 5000;

const COST_OF_A_MOVE = 0.005;
/** What a search that finds no win is charged for: more than almost any line. */
const MOVES_WITHOUT_A_WIN = 200;

/** Enough to win the deals that the regression learns from. It owes nothing to the shipped weights. */
export const FIRST_GUESS = weightsOf(vectorOf({ home: -10, cell: 10, overLower: 20 }));

function costOf({ nodes, moves = MOVES_WITHOUT_A_WIN }: Trial): number {
  return Math.log(nodes) + COST_OF_A_MOVE * moves;
}

/** The weights after each stage. No deal is used twice. */
export function fit(
  games: readonly BuildingGame[],
  deals: number,
  rounds: number,
): Record<"regressed" | "refined", Weights> {
  const regressed = fitToChoices(
    dealsOf(games, FIRST_DEAL, deals).flatMap((deal) => choicesIn(deal, FIRST_GUESS, MOST_NODES)),
  );
  const refined = refine(regressed, rounds, (vector, round) => {
    const batch = dealsOf(games, FIRST_DEAL + deals + round * DEALS_PER_ROUND, DEALS_PER_ROUND);
    return mean(batch.map((deal) => costOf(trial(deal, weightsOf(vector), MOST_NODES))));
  });
  // A term that these games never count, such as FreeCell's reserve, has only drifted.
  const counted = refined.map((weight, term) => (regressed[term] === 0 ? 0 : weight));
  return { regressed: weightsOf(rounded(regressed)), refined: weightsOf(rounded(counted)) };
}
