// npm run instincts -- GAME: learns the weights by which the fair player rates a choice. See docs/fair-play.md.
import { writeFileSync } from "node:fs";
import { Argument, Command } from "commander";
import { wholeNumber } from "../../src/cli/options.ts";
import type { Variant } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { mix } from "../../src/solver/bits.ts";
import { KLONDIKE_WEIGHTS } from "../../src/solver/fair/klondike/choices.ts";
import { PASSES_WEIGHTS } from "../../src/solver/fair/klondike/pass-choices.ts";
import { RUN_WEIGHTS } from "../../src/solver/fair/run/choices.ts";
import { Learner } from "./learner.ts";
import { rehearsalOf } from "./rehearsals.ts";

const withPasses = (id: "klondike" | "klondike-3") =>
  ([1, 2, 3] as const).map((passes): Variant => `${id}:passes=${passes}`);

/** Each is dealt its games in turn. A cost for each card left gives lost games something to teach. */
const PUPILS = {
  klondike: { games: ["klondike"], size: KLONDIKE_WEIGHTS, cardCost: 0.012 },
  "klondike-3": { games: ["klondike-3"], size: KLONDIKE_WEIGHTS, cardCost: 0.012 },
  "klondike-passes": { games: withPasses("klondike"), size: PASSES_WEIGHTS, cardCost: 0.012 },
  "klondike-3-passes": { games: withPasses("klondike-3"), size: PASSES_WEIGHTS, cardCost: 0.012 },
  tripeaks: { games: ["tripeaks"], size: RUN_WEIGHTS, cardCost: 0.03 },
  golf: { games: ["golf"], size: RUN_WEIGHTS, cardCost: 0.25 },
} as const;

/** Clear of the catalogues, and of every deal that a figure is measured on. */
const FIRST_DEAL = 100_000_001;
const BATCH = 100;
const FIRST_RATE = 0.06;
const REPORTS = 20;

function train(game: keyof typeof PUPILS, { batches }: { batches: number }): void {
  let draws = 0;
  const { games, size, cardCost } = PUPILS[game];
  const learner = new Learner(size, cardCost, () => (mix(++draws) >>> 0) / 2 ** 32);
  const reportEvery = Math.ceil(batches / REPORTS);
  for (let batch = 1, deal = FIRST_DEAL, wins = 0; batch <= batches; batch++) {
    for (let count = 0; count < BATCH; count++, deal++)
      wins += learner.rehearse(rehearsalOf(dealPosition(games[deal % games.length] as Variant, deal)));
    learner.learn(FIRST_RATE * (1 - batch / batches));
    if (batch % reportEvery > 0) continue;
    console.log(`${batch * BATCH} deals: ${((100 * wins) / (reportEvery * BATCH)).toFixed(1)}% won`);
    wins = 0;
  }
  const file = new URL(`../../src/solver/fair/instincts/${game}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(learner.wholeWeights())}\n`);
}

new Command("npm run instincts --")
  .description("Learns a game's weights from nothing, and writes them to src/solver/fair/instincts.")
  .addArgument(new Argument("<game>", "the game to learn").choices(Object.keys(PUPILS)))
  .option("--batches <count>", `batches of ${BATCH} deals`, wholeNumber(1, 1_000_000), 4000)
  .action(train)
  .parse();
