// npm run bench:solver [-- --help]. See docs/performance.md.

import { cpus } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { LAST_DEAL } from "../../src/cards/shuffle.ts";
import { wholeNumber } from "../../src/cli/options.ts";
import { note, print } from "../../src/cli/terminal.ts";
import { OpenhandError } from "../../src/error.ts";
import { findGame } from "../../src/games/find.ts";
import { GAME_IDS, type GameId } from "../../src/games/position.ts";
import { faultsIn } from "./faults.ts";
import { measure } from "./measure.ts";
import { report } from "./report.ts";
import { SHORT_SUITES, shortLinesReport } from "./short-lines.ts";
import { HARD_SUITES, SUITES } from "./suites.ts";
import type { Trial } from "./trial.ts";

const MOST_DEALS = 1_000_000;

interface Options {
  readonly first: number;
  readonly count?: number;
  readonly peers: boolean;
  readonly short?: boolean;
  readonly hard?: boolean;
}

function addGame(name: string, games: readonly GameId[] = []): GameId[] {
  try {
    return [...games, findGame(name).id];
  } catch (error) {
    throw error instanceof OpenhandError ? new InvalidArgumentError(error.message) : error;
  }
}

function trialOf(game: GameId, deals: number, seconds: number, { first, count = deals }: Options): Trial {
  return { game, first, last: Math.min(first + count - 1, LAST_DEAL), seconds };
}

async function bench(named: readonly GameId[], options: Options): Promise<void> {
  const games = named.length > 0 ? named : GAME_IDS;
  const machine = `Node ${process.version} on ${cpus()[0]?.model}`;
  if (options.short) {
    const trials = games.flatMap((game) => {
      const suite = SHORT_SUITES[game];
      return suite ? trialOf(game, suite.deals, SUITES[game].seconds, options) : [];
    });
    return print(machine, "", shortLinesReport(trials));
  }

  const measurements = games.flatMap((game) => {
    const suite = (options.hard ? HARD_SUITES : SUITES)[game];
    if (!suite) return [];
    const trial = trialOf(game, suite.deals, suite.seconds, options);
    return measure(trial, options.peers ? suite : { ...suite, rivals: [] });
  });
  await print(machine, "", report(measurements));

  const faults = measurements.flatMap(faultsIn);
  for (const fault of faults) note(fault);
  if (faults.length > 0) process.exitCode = 1;
}

await new Command("npm run bench:solver --")
  .description(
    "Times the solver beside each peer on the PATH. A wrong answer makes it fail; a missed target does not.",
  )
  .argument("[games...]", "the games to time (default: all)", addGame)
  .option("--first <deal>", "the deal to start from", wholeNumber(1, LAST_DEAL), 1)
  .option(
    "--count <deals>",
    "how many deals of each game (default: the game's own count)",
    wholeNumber(1, MOST_DEALS),
  )
  .option("--no-peers", "time Openhand alone")
  .option("--hard", "look for undecided deals among 10,000 instead, in Somerset and King Albert")
  .option("--short", "measure short lines instead, in the building games")
  .action(bench)
  .parseAsync();
