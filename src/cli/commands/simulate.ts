import { Argument, Command, Option } from "commander";
import { counted } from "../../cards/names.ts";
import { type ScoreSummary, summarizeScores } from "../../coach/golf-players.ts";
import { shareOf } from "../../coach/share.ts";
import { OpenhandError } from "../../error.ts";
import { findGame } from "../../games/find.ts";
import type { Game } from "../../games/registry.ts";
import { fairGame, isFairGame } from "../../games/view.ts";
import { eachDeal } from "../each-deal.ts";
import { type DealRange, dealsOption, examples, jsonOption } from "../options.ts";
import { figure, print, printJson, table } from "../terminal.ts";
import { STRATEGIES, type Strategy } from "../worker.ts";

interface Options {
  readonly strategy: Strategy;
  readonly deals: DealRange;
  readonly json?: boolean;
}

const LONGEST_BAR = 40;

function histogramLines(histogram: readonly number[]): string[] {
  const most = Math.max(...histogram);
  const bar = (count: number) => "█".repeat(Math.ceil((count / most) * LONGEST_BAR));
  const rows = histogram.map((count, cards) => [String(cards), figure(count), bar(count)]);
  return table("rrl", [["Cards left", "Deals"], ...rows]);
}

/** How many deals had each score. */
class Scores {
  deals = 0;
  private readonly counts: number[] = [];

  add(score: number): void {
    this.counts[score] = (this.counts[score] ?? 0) + 1;
    this.deals++;
  }

  summary(): ScoreSummary {
    return summarizeScores(this.counts);
  }
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function heading(game: Game, strategy: Strategy, { first }: DealRange, deals: number): string {
  return `${game.name}, played ${strategy}: ${counted(deals, "deal")}, from ${first} to ${first + deals - 1}`;
}

/** The wins come with their 95% interval. */
function figuresOf(scores: Scores) {
  const { median, mean, cleared } = scores.summary();
  return { median, mean, cleared, ...shareOf(cleared, scores.deals) };
}

async function simulateFairPlay(game: Game, { deals: range, json }: Options): Promise<void> {
  fairGame(game.id);
  const [fair, simple] = [new Scores(), new Scores()];
  for await (const scores of eachDeal({
    task: "playDealFairly",
    input: { game: game.variant },
    deals: range,
  })) {
    fair.add(scores.fair);
    simple.add(scores.simple);
  }
  const { deals } = fair;
  if (deals === 0) return;

  if (json) return printJson({ deals, ...figuresOf(fair), simple: figuresOf(simple) });
  const row = (name: string, scores: Scores) => {
    const { cleared, share, low, high, median, mean } = figuresOf(scores);
    return [
      name,
      figure(cleared),
      percent(share),
      `${percent(low)} to ${percent(high)}`,
      `${median}`,
      mean.toFixed(2),
    ];
  };
  await print(
    heading(game, "fair", range, deals),
    "",
    ...table("lrrrrr", [
      ["Player", "Cleared", "Share", "95% interval", "Median left", "Mean left"],
      row("Fair", fair),
      row("Simple", simple),
    ]),
    ...(game.hasPar ? ["", ...histogramLines(fair.summary().histogram)] : []),
  );
}

async function simulate(game: Game, options: Options): Promise<void> {
  const { strategy, deals: range, json } = options;
  if (strategy === "fair") return simulateFairPlay(game, options);
  if (!game.hasPar) {
    const instead = isFairGame(game.id) ? "--strategy fair, or census" : "census";
    throw new OpenhandError(`Only Golf can be simulated with ${strategy}. For ${game.name}, try ${instead}.`);
  }
  const scores = new Scores();
  for await (const score of eachDeal({
    task: "playDeal",
    input: { game: game.variant, strategy },
    deals: range,
  })) {
    scores.add(score);
  }
  const { deals } = scores;
  if (deals === 0) return;

  const { median, mean, cleared, histogram } = scores.summary();
  if (json) return printJson({ deals, median, mean, cleared });
  await print(
    heading(game, strategy, range, deals),
    `Cards left: median ${median}, mean ${mean.toFixed(3)}`,
    `Cleared: ${figure(cleared)} (${percent(cleared / deals)})`,
    "",
    ...histogramLines(histogram),
  );
}

export const simulateCommand = () =>
  new Command("simulate")
    .description("play a range of deals by a fixed strategy, and print the scores")
    .addArgument(
      new Argument("<game>", "golf, or with the fair player, any game that hides cards").argParser(findGame),
    )
    .addOption(
      new Option(
        "--strategy <name>",
        "the leftmost column that can move, the deepest one, play to par, or the fair player",
      )
        .choices(STRATEGIES)
        .makeOptionMandatory(),
    )
    .addOption(dealsOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "simulate golf --strategy deepest --deals 1-4000",
        "simulate golf --strategy perfect --deals 1-100 --json",
        "simulate klondike-3 --strategy fair --deals 1-100",
      ),
    )
    .action(simulate);
