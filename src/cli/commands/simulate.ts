import { Argument, Command, Option } from "commander";
import { counted } from "../../cards/names.ts";
import { summarizeScores } from "../../coach/golf-players.ts";
import { OpenhandError } from "../../error.ts";
import { findGame, type Game } from "../../games/registry.ts";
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

async function simulate(game: Game, { strategy, deals: range, json }: Options): Promise<void> {
  if (!game.hasPar) throw new OpenhandError(`Only Golf can be simulated. For ${game.name}, try census.`);
  const counts: number[] = [];
  let deals = 0;
  const input = { game: game.id, strategy };
  for await (const score of eachDeal({ task: "playDeal", input, deals: range })) {
    counts[score] = (counts[score] ?? 0) + 1;
    deals++;
  }
  if (deals === 0) return;

  const { median, mean, cleared, histogram } = summarizeScores(counts);
  if (json) return printJson({ deals, median, mean, cleared });
  await print(
    `${game.name}, played ${strategy}: ${counted(deals, "deal")}, from ${range.first} to ${range.first + deals - 1}`,
    `Cards left: median ${median}, mean ${mean.toFixed(3)}`,
    `Cleared: ${figure(cleared)} (${((cleared / deals) * 100).toFixed(1)}%)`,
    "",
    ...histogramLines(histogram),
  );
}

export const simulateCommand = () =>
  new Command("simulate")
    .description("play a range of Golf deals by a fixed strategy, and print the scores")
    .addArgument(new Argument("<game>", "golf").argParser(findGame))
    .addOption(
      new Option("--strategy <name>", "the leftmost column that can move, the deepest one, or play to par")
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
      ),
    )
    .action(simulate);
