// npm run bench:coach [-- --help]. See "Why a move lost" in docs/coach.md.

import { cpus } from "node:os";
import { Command, Option } from "commander";
import { LAST_DEAL } from "../../src/cards/shuffle.ts";
import { wholeNumber } from "../../src/cli/options.ts";
import { figure, print, table } from "../../src/cli/terminal.ts";
import { type Claim, explain } from "../../src/coach/why/why.ts";
import { findGame } from "../../src/games/find.ts";
import { span } from "../../src/games/game.ts";
import { GAME_IDS, type Variant } from "../../src/games/position.ts";
import { median } from "../solver/figures.ts";
import { mistakesIn, type PlayedMistake, UNTUNED_DEAL } from "./mistakes.ts";
import { sample } from "./sample.ts";

const DEALS = 200;
const MOST_DEALS = 100_000;
const SAMPLE = 4;
const MOST_SAMPLED = 1000;
const MOST_NAMED = 4;

/** Spider's solver seldom proves the loss that a mistake needs. */
const EXPLAINED = GAME_IDS.filter((id) => id !== "spider");

interface Options {
  readonly first: number;
  readonly count: number;
  readonly sample?: number;
}

/** A claim about the whole table is true but teaches nothing, so it does not count. */
const isShort = (claim: Claim) => claim.kind !== "at-most" || claim.cards.length <= MOST_NAMED;

function measure(mistake: PlayedMistake) {
  const before = process.cpuUsage();
  const { claims, attempt } = explain(mistake.position, mistake);
  const { user, system } = process.cpuUsage(before);
  return { isProved: claims.some(isShort), ms: (user + system) / 1000, moves: attempt.length };
}

function rowFor(game: Variant, { first, count }: Options): string[] {
  const results = span(first, first + count - 1).flatMap((deal) => mistakesIn(game, deal).map(measure));
  if (results.length === 0) return [game, "0"];
  const proved = results.filter(({ isProved }) => isProved).length;
  const times = results.map(({ ms }) => ms);
  const figures = [median(times), Math.max(...times), median(results.map(({ moves }) => moves))];
  const share = `${((100 * proved) / results.length).toFixed(1)}%`;
  return [
    game,
    figure(results.length),
    figure(proved),
    share,
    ...figures.map((value = 0) => figure(Math.round(value))),
  ];
}

async function bench(names: readonly string[], options: Options): Promise<void> {
  const games = names.length > 0 ? names.map((name) => findGame(name).variant) : EXPLAINED;
  if (options.sample) return print(...sample(games, options.first, options.sample));
  const heading = ["Game", "Mistakes", "Proved", "Share", "Median CPU ms", "Worst CPU ms", "Median attempt"];
  const rows = games.map((game) => rowFor(game, options));
  await print(`Node ${process.version} on ${cpus()[0]?.model}`, "", ...table("lrrrrrr", [heading, ...rows]));
}

await new Command("npm run bench:coach --")
  .description(
    "Explains every mistake of a fallible player, and reports how many get a proved claim, and how fast.",
  )
  .argument("[games...]", "the games to play (default: all but Spider)")
  .option("--first <deal>", "the deal to start from", wholeNumber(1, LAST_DEAL - MOST_DEALS), UNTUNED_DEAL)
  .option("--count <deals>", "how many deals of each game", wholeNumber(1, MOST_DEALS), DEALS)
  .addOption(
    new Option("--sample [each]", "print so many explanations of each game beside their boards, to be read")
      .preset(String(SAMPLE))
      .argParser(wholeNumber(1, MOST_SAMPLED)),
  )
  .action(bench)
  .parseAsync();
