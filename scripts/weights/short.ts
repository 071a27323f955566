// npx tsx scripts/weights/short.ts SET: refines the weights that guide short lines. See docs/solver-short.md.
import { Argument, Command } from "commander";
import { wholeNumber } from "../../src/cli/options.ts";
import { freecell } from "../../src/games/building/freecell.ts";
import { kingAlbert } from "../../src/games/building/king-albert.ts";
import { klondike, klondikeDrawThree } from "../../src/games/building/klondike.ts";
import { morehead } from "../../src/games/building/morehead.ts";
import { raglan } from "../../src/games/building/raglan.ts";
import type { BuildingGame } from "../../src/games/building/rules.ts";
import { somerset } from "../../src/games/building/somerset.ts";
import type { Position } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { MemoryBudget } from "../../src/solver/memory.ts";
import { Beam, type BeamModel } from "../../src/solver/short/beam.ts";
import { BuilderModel } from "../../src/solver/short/builder-model.ts";
import { KlondikeModel } from "../../src/solver/short/klondike-model.ts";
import { builderWeights, klondikeWeights } from "../../src/solver/short/weights.ts";
import { solve } from "../../src/solver/solve.ts";
import { refine } from "./perturbation.ts";
import { rounded, stepSizeOf, type Vector } from "./terms.ts";
import { dealsOf, mean } from "./trials.ts";

/** Above the deals that the tests use, and far below the benchmark's. */
const FIRST_DEAL = 50_001;
const DEALS_PER_ROUND = 8;
const SEARCH_NODES = 3000;
const WIDTH = 40;
const COST_OF_A_MOVE = 0.2;

type ModelMaker<Weights> = (
  game: BuildingGame,
  start: Position,
  weights: Weights,
  memory: MemoryBudget,
) => BeamModel;

/** Weights with which one narrow beam finds shorter wins. A beam that finds none is charged the search's own. */
function refined<Weights extends Record<string, number>>(
  games: readonly BuildingGame[],
  shipped: Weights,
  makeModel: ModelMaker<Weights>,
  rounds: number,
): Weights {
  const terms = Object.keys(shipped);
  const stepSizes = terms.map(stepSizeOf);
  const weightsOf = (vector: Vector) => ({
    ...shipped,
    ...Object.fromEntries(terms.map((term, index) => [term, vector[index]])),
  });
  const batches = Array.from({ length: rounds }, (_, round) =>
    dealsOf(games, FIRST_DEAL + round * DEALS_PER_ROUND, DEALS_PER_ROUND).flatMap(({ game, number }) => {
      const start = dealPosition(game.id, number);
      const { length } = solve(start, { nodes: SEARCH_NODES }).moves;
      return length > 0 ? { game, start, length } : [];
    }),
  );
  const costOf = (vector: Vector, round: number) => {
    const lengths = (batches[round] ?? []).map(({ game, start, length }) => {
      const memory = new MemoryBudget(Infinity);
      const beam = new Beam(makeModel(game, start, weightsOf(vector), memory), WIDTH, length, memory);
      while (beam.advance());
      return beam.line()?.length ?? length;
    });
    return lengths.length > 0 ? COST_OF_A_MOVE * mean(lengths) : 0;
  };
  return weightsOf(rounded(refine(Object.values(shipped), rounds, costOf, stepSizes), stepSizes));
}

const forBuilders = (games: readonly [BuildingGame, ...BuildingGame[]]) => (rounds: number) =>
  refined(games, builderWeights(games[0].rules), (...parts) => new BuilderModel(...parts), rounds);

const forKlondike = (game: BuildingGame) => (rounds: number) =>
  refined(
    [game],
    klondikeWeights(game.rules),
    (_, start, weights) => new KlondikeModel(game, start, weights),
    rounds,
  );

const SETS = {
  "one-card": forBuilders([somerset, morehead, kingAlbert, raglan]),
  freecell: forBuilders([freecell]),
  "draw-one": forKlondike(klondike),
  "draw-three": forKlondike(klondikeDrawThree),
};

new Command("npx tsx scripts/weights/short.ts")
  .description("Refines a shipped set of weights for short lines, and prints the result. It changes no file.")
  .addArgument(new Argument("<set>", "the set to refine").choices(Object.keys(SETS)))
  .option("--rounds <count>", "rounds of perturbation", wholeNumber(1, 100_000), 400)
  .action((set: keyof typeof SETS, { rounds }: { rounds: number }) => console.log(SETS[set](rounds)))
  .parse();
