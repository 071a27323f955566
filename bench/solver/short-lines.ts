import { figure, note, table } from "../../src/cli/terminal.ts";
import type { Variant } from "../../src/index.ts";
import { rounded, targetTable } from "./report.ts";
import { PAGE_MEGABYTES, runOurs } from "./run-ours.ts";
import { atMost, type Target } from "./targets.ts";
import type { OurAnswer, Trial } from "./trial.ts";

interface ShortSuite {
  readonly deals: number;
  /** The target for the mean length. Without one, lines are to be a tenth shorter than the plain ones. */
  readonly mostMeanMoves?: number;
}

export const SHORT_SUITES: Partial<Record<Variant, ShortSuite>> = {
  somerset: { deals: 200, mostMeanMoves: 92 },
  morehead: { deals: 40 },
  "king-albert": { deals: 40 },
  raglan: { deals: 40 },
  freecell: { deals: 60, mostMeanMoves: 80 },
  klondike: { deals: 40 },
  "klondike-3": { deals: 40 },
};

const MOST_SHARE_OF_PLAIN = 0.9;
/** "About a second". */
const MOST_MEAN_MS = 1250;

/** The deals whose shortest wins are published: 775 moves in all, with single cards. */
const PUBLISHED: Trial = { game: "freecell", first: 1, last: 10, seconds: 10, short: true };
const MOST_PUBLISHED_MOVES = 790;

const winsOf = (answers: readonly OurAnswer[]) => answers.filter(({ verdict }) => verdict === "winnable");
const totalMoves = (wins: readonly OurAnswer[]) => wins.reduce((sum, { moves }) => sum + moves, 0);

/** Solves the same deals plainly and with `short`, on a page's memory budget. */
function measureShort(trial: Trial) {
  note(`${trial.game}: short lines, deals ${trial.first}-${trial.last}`);
  const plain = runOurs(trial, PAGE_MEGABYTES);
  const short = runOurs({ ...trial, short: true }, PAGE_MEGABYTES);
  const [plainWins, wins] = [winsOf(plain.answers), winsOf(short.answers)];
  return {
    trial,
    wins: wins.length,
    plainMoves: totalMoves(plainWins) / plainWins.length,
    moves: totalMoves(wins) / wins.length,
    extraMs: (1000 * (short.cpuSeconds - plain.cpuSeconds)) / wins.length,
  };
}

function targetsOf({ trial, plainMoves, moves, extraMs }: ReturnType<typeof measureShort>): Target[] {
  const { mostMeanMoves } = SHORT_SUITES[trial.game] ?? {};
  return [
    ...(mostMeanMoves
      ? atMost("mean moves in a short win", mostMeanMoves, moves)
      : atMost("share of the plain length", MOST_SHARE_OF_PLAIN, moves / plainMoves)),
    ...atMost("mean CPU ms to shorten a win", MOST_MEAN_MS, extraMs),
    ...(trial.game === PUBLISHED.game
      ? atMost("moves in deals 1-10", MOST_PUBLISHED_MOVES, totalMoves(runOurs(PUBLISHED).answers))
      : []),
  ];
}

/** Measures short lines, and gives the tables of figures and of targets. */
export function shortLinesReport(trials: readonly Trial[]): string {
  const measurements = trials.map(measureShort);
  const heading = [
    "Game",
    "Deals",
    "Won",
    "Plain moves",
    "Short moves",
    "Shorter by %",
    "Extra CPU ms a win",
  ];
  const rows = measurements.map(({ trial, wins, plainMoves, moves, extraMs }) => [
    trial.game,
    `${trial.first}-${trial.last}`,
    figure(wins),
    ...[plainMoves, moves, 100 * (1 - moves / plainMoves)].map((value) => value.toFixed(1)),
    rounded(extraMs),
  ]);
  const targets = measurements.map((measured) => ({
    game: measured.trial.game,
    targets: targetsOf(measured),
  }));
  return [...table("llrrrrr", [heading, ...rows]), "", ...targetTable(targets)].join("\n");
}
