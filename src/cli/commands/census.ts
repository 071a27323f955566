import { Command } from "commander";
import type { Game } from "../../games/registry.ts";
import type { Limits } from "../../index.ts";
import { CensusSummary } from "../census-summary.ts";
import { eachDeal } from "../each-deal.ts";
import {
  type DealRange,
  dealsOption,
  examples,
  gameArgument,
  nodesOption,
  noLineOption,
  timeoutOption,
  wholeNumber,
} from "../options.ts";
import { print, printJson } from "../terminal.ts";

interface Options extends Limits {
  readonly deals: DealRange;
  readonly jobs?: number;
  readonly jsonl?: boolean;
  readonly line: boolean;
}

const MOST_JOBS = 1024;

async function census(game: Game, { deals, jobs, jsonl, line, ...limits }: Options): Promise<void> {
  const input = { game: game.variant, options: { ...limits, line: line && jsonl === true } };
  const results = eachDeal({
    task: "solveDeal",
    input,
    deals,
    jobs,
    hideProgress: jsonl && process.stdout.isTTY,
  });
  const summary = new CensusSummary(game);
  for await (const result of results) {
    if (jsonl) await printJson(result);
    else summary.add(Number(result.deal), result.verdict);
  }
  if (!jsonl) await print(...summary.lines());
}

export const censusCommand = () =>
  new Command("census")
    .description("solve a range of deals on every core, and print the share that can be won")
    .addArgument(gameArgument())
    .addOption(dealsOption())
    .option("--jobs <count>", "threads to use (default: one for each core)", wholeNumber(1, MOST_JOBS))
    .addOption(timeoutOption())
    .addOption(nodesOption())
    .option("--jsonl", "print one JSON object for each deal, in order, instead of the summary")
    .addOption(noLineOption())
    .addHelpText(
      "after",
      examples("census somerset --deals 1-1000", "census golf --deals 1-5000 --jsonl > golf-1.jsonl"),
    )
    .action(census);
