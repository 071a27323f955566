// npm run weights -- SET: fits the open building games' estimate afresh. See docs/solver-builders.md.
import { Argument, Command } from "commander";
import { wholeNumber } from "../../src/cli/options.ts";
import { freecell } from "../../src/games/building/freecell.ts";
import { kingAlbert } from "../../src/games/building/king-albert.ts";
import { morehead } from "../../src/games/building/morehead.ts";
import { raglan } from "../../src/games/building/raglan.ts";
import { somerset } from "../../src/games/building/somerset.ts";
import { weightsFor } from "../../src/solver/builders/weights.ts";
import { FIRST_GUESS, fit } from "./fit.ts";
import { compare, dealsOf } from "./trials.ts";

/** The games that share each set of weights. */
const GAMES_OF = {
  "one-card": [somerset, morehead, kingAlbert, raglan],
  freecell: [freecell],
} as const;

/** Far from every deal that weights are fitted on. */
const FIRST_CHECK = 1_500_000_001;
const CHECK_NODES = 20_000;

const count = wholeNumber(1, 1_000_000);

function run(set: keyof typeof GAMES_OF, options: Record<"deals" | "rounds" | "checks", number>): void {
  const games = GAMES_OF[set];
  const fitted = fit(games, options.deals, options.rounds);
  console.log(fitted.refined);

  const sets = { "first guess": FIRST_GUESS, ...fitted, shipped: weightsFor(games[0].rules) };
  const results = compare(Object.values(sets), dealsOf(games, FIRST_CHECK, options.checks), CHECK_NODES);
  console.table(
    results.map(({ wins, geometricMeanNodes, meanMoves }, index) => ({
      Weights: Object.keys(sets)[index],
      Wins: wins,
      Nodes: Math.round(geometricMeanNodes),
      Moves: Number(meanMoves.toFixed(1)),
    })),
  );
}

new Command("npm run weights --")
  .description("Fits a set of weights, prints it, and compares it with the shipped set. It changes no file.")
  .addArgument(new Argument("<set>", "the set to fit").choices(Object.keys(GAMES_OF)))
  .option("--deals <count>", "deals for the regression", count, 400)
  .option("--rounds <count>", "rounds of perturbation", count, 1000)
  .option("--checks <count>", "other deals to compare the weights on", count, 1000)
  .action(run)
  .parse();
