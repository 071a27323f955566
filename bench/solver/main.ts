// npm run bench:solver [-- --help]. See docs/performance.md.

import { cpus } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { LAST_DEAL } from "../../src/cards/shuffle.ts";
import { wholeNumber } from "../../src/cli/options.ts";
import { note, print } from "../../src/cli/terminal.ts";
import { OpenhandError } from "../../src/error.ts";
import { findGame } from "../../src/games/find.ts";
import { GAME_IDS, type GameId, type Variant } from "../../src/games/position.ts";
import { ALL_GAMES, type Game, variantsOf } from "../../src/games/registry.ts";
import { faultsIn } from "./faults.ts";
import { HOUSE_RULES_SUITE, measureHouseRules } from "./house-rules.ts";
import { measure } from "./measure.ts";
import { report } from "./report.ts";
import { SHORT_SUITES, shortLinesReport } from "./short-lines.ts";
import { SPIDER_SUITE, spiderReport } from "./spider.ts";
import { HARD_SUITES, SUITES } from "./suites.ts";
import type { Trial } from "./trial.ts";

const MOST_DEALS = 1_000_000;

interface Options {
  readonly first: number;
  readonly count?: number;
  readonly peers: boolean;
  readonly short?: boolean;
  readonly hard?: boolean;
  readonly houseRules?: boolean;
  readonly spider?: boolean;
}

function addGame(name: string, games: readonly Game[] = []): Game[] {
  try {
    return [...games, findGame(name)];
  } catch (error) {
    throw error instanceof OpenhandError ? new InvalidArgumentError(error.message) : error;
  }
}

function trialOf(game: Variant, deals: number, seconds: number, { first, count = deals }: Options): Trial {
  return { game, first, last: Math.min(first + count - 1, LAST_DEAL), seconds };
}

const MACHINE = `Node ${process.version} on ${cpus()[0]?.model}`;

const isVaried = ({ id, variant }: Game) => variant !== id;

async function conclude(tables: string, faults: readonly string[] = []): Promise<void> {
  await print(MACHINE, "", tables);
  for (const fault of faults) note(fault);
  if (faults.length > 0) process.exitCode = 1;
}

/** A standard game that is named stands for all its variants. */
function benchHouseRules(named: readonly Game[], options: Options): Promise<void> {
  const { deals, seconds } = HOUSE_RULES_SUITE;
  const isNamed = (game: Game) =>
    named.some(({ variant }) => variant === game.variant || variant === game.id);
  const games = ALL_GAMES.filter(
    (game) => isVaried(game) && game.id !== "spider" && (named.length === 0 || isNamed(game)),
  );
  const measured = measureHouseRules(games.map(({ variant }) => trialOf(variant, deals, seconds, options)));
  return conclude(measured.report, measured.faults);
}

function benchSpider(named: readonly Game[], options: Options): Promise<void> {
  const { deals, seconds } = SPIDER_SUITE;
  const games = named.length > 0 ? named : variantsOf("spider");
  return conclude(spiderReport(games.map(({ variant }) => trialOf(variant, deals, seconds, options))));
}

function benchShortLines(games: readonly GameId[], options: Options): Promise<void> {
  const trials = games.flatMap((game) => {
    const suite = SHORT_SUITES[game];
    const seconds = SUITES[game]?.seconds;
    return suite && seconds ? trialOf(game, suite.deals, seconds, options) : [];
  });
  return conclude(shortLinesReport(trials));
}

function benchSpeed(games: readonly GameId[], options: Options): Promise<void> {
  const measurements = games.flatMap((game) => {
    const suite = (options.hard ? HARD_SUITES : SUITES)[game];
    if (!suite) return [];
    const trial = trialOf(game, suite.deals, suite.seconds, options);
    return measure(trial, options.peers ? suite : { ...suite, rivals: [] });
  });
  return conclude(report(measurements), measurements.flatMap(faultsIn));
}

function bench(named: readonly Game[], options: Options, command: Command): Promise<void> {
  if (options.spider || named.some(({ id }) => id === "spider")) {
    if (named.some(({ id }) => id !== "spider")) command.error("error: Spider is measured by itself");
    return benchSpider(named, options);
  }
  if (options.houseRules || named.some(isVaried)) {
    if (options.short || options.hard) command.error("error: --short and --hard are for the standard games");
    return benchHouseRules(named, options);
  }
  const games = named.length > 0 ? named.map(({ id }) => id) : GAME_IDS;
  return options.short ? benchShortLines(games, options) : benchSpeed(games, options);
}

await new Command("npm run bench:solver --")
  .description(
    "Times the solver beside each peer on the PATH. A wrong answer makes it fail; a missed target does not.",
  )
  .argument("[games...]", "the games to time (default: all but Spider)", addGame)
  .option("--first <deal>", "the deal to start from", wholeNumber(1, LAST_DEAL), 1)
  .option(
    "--count <deals>",
    "how many deals of each game (default: the game's own count)",
    wholeNumber(1, MOST_DEALS),
  )
  .option("--no-peers", "time Openhand alone")
  .option("--hard", "look for undecided deals among 10,000 instead, in Somerset and King Albert")
  .option("--short", "measure short lines instead, in the building games")
  .option("--house-rules", "measure the games' variants instead, as naming a variant does")
  .option("--spider", "measure Spider instead, with each number of suits")
  .action(bench)
  .parseAsync();
