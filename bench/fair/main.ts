// npm run bench:fair [-- --help]. See docs/fair-play.md.

import { cpus } from "node:os";
import { Command } from "commander";
import { watchFairGame } from "../../scripts/catalogue/fair.ts";
import { LAST_DEAL } from "../../src/cards/shuffle.ts";
import { wholeNumber } from "../../src/cli/options.ts";
import { figure, print, table } from "../../src/cli/terminal.ts";
import { shareOf } from "../../src/coach/share.ts";
import { simpleScore } from "../../src/coach/simple-player.ts";
import { findGame } from "../../src/games/find.ts";
import { span } from "../../src/games/game.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { GAMES, type Game } from "../../src/games/registry.ts";
import { FAIR_GAME_IDS, fairGame } from "../../src/games/view.ts";
import { chanceFrom } from "../../src/solver/fair/calibration.ts";

/** Far from the deals that anything was learnt or tuned on. */
const UNTUNED_DEAL = 2_000_000_001;
const DEALS = 1000;
const MOST_DEALS = 100_000;
const BANDS = 10;

const LEAST_SHARE_IN_THREES = 0.4;
const MOST_SECONDS = 4;
const WIDEST_MISS = 0.1;
/** With fewer positions, a band could miss by that much through luck alone. */
const FEWEST_POSITIONS = 100;

interface Options {
  readonly first: number;
  readonly count: number;
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share: number) => (100 * share).toFixed(1);

function playerRow(name: string, scores: readonly number[]): string[] {
  const { share, low, high } = shareOf(scores.filter((left) => left === 0).length, scores.length);
  return [name, percent(share), `${percent(low)} to ${percent(high)}`, mean(scores).toFixed(2)];
}

function bandsOf(positions: readonly { chance: number; isWon: boolean }[]) {
  return span(0, BANDS - 1).flatMap((band) => {
    const inBand = positions.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
    const [given, won] = [inBand.map(({ chance }) => chance), inBand.map(({ isWon }) => Number(isWon))].map(
      mean,
    );
    return inBand.length > 0
      ? { band, count: inBand.length, given: given as number, won: won as number }
      : [];
  });
}

/** Prints a game's figures, and gives the targets that they miss. */
async function measure(game: Game, { first, count }: Options): Promise<string[]> {
  const { variant } = game;
  const starts = span(first, first + count - 1).map((deal) => dealPosition(variant, deal));
  const before = process.cpuUsage();
  const played = starts.map(watchFairGame);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6 / count;
  const scores = played.map(({ left }) => left);
  const bands = bandsOf(
    played.flatMap(({ left, looks }) =>
      looks.map((look) => ({ chance: chanceFrom(game, look), isWon: left === 0 })),
    ),
  );
  await print(
    "",
    `${variant}: ${figure(count)} deals from ${figure(first)}, ${seconds.toFixed(2)} CPU seconds a game`,
    ...table("lrrr", [
      ["Player", "Wins, %", "95% interval", "Mean left"],
      playerRow("Fair", scores),
      playerRow("Simple", starts.map(simpleScore)),
    ]),
    ...table("lrrr", [
      ["Band, %", "Positions", "Given", "Won"],
      ...bands.map(({ band, count, given, won }) => [
        `${10 * band} to ${10 * band + 10}`,
        figure(count),
        percent(given),
        percent(won),
      ]),
    ]),
  );
  const isWeak =
    variant === "klondike-3" && mean(scores.map((left) => Number(left === 0))) < LEAST_SHARE_IN_THREES;
  const isOff = bands.some(
    ({ count, given, won }) => count >= FEWEST_POSITIONS && Math.abs(given - won) > WIDEST_MISS,
  );
  const misses = [isWeak && "wins", seconds > MOST_SECONDS && "time", isOff && "chances"];
  return misses.flatMap((miss) => (miss ? `${variant}: ${miss}` : []));
}

async function bench(names: readonly string[], options: Options): Promise<void> {
  await print(`Node ${process.version} on ${cpus()[0]?.model}`);
  const games = names.length > 0 ? names.map(findGame) : FAIR_GAME_IDS.map((id) => GAMES[id]);
  for (const { id } of games) fairGame(id);
  const misses: string[] = [];
  for (const game of games) {
    misses.push(...(await measure(game, options)));
  }
  await print("", misses.length > 0 ? `Missed: ${misses.join("; ")}` : "Every target is met.");
  if (misses.length > 0) process.exitCode = 1;
}

await new Command("npm run bench:fair --")
  .description("Measures how often the fair player wins, how fast, and whether its chances come true.")
  .argument(
    "[games...]",
    "the games to play, with any house rules (default: the standard ones that hide cards)",
  )
  .option("--first <deal>", "the first deal", wholeNumber(1, LAST_DEAL - MOST_DEALS), UNTUNED_DEAL)
  .option("--count <deals>", "how many deals", wholeNumber(1, MOST_DEALS), DEALS)
  .action(bench)
  .parseAsync();
