import { figure, note, table } from "../../src/cli/terminal.ts";
import { SpiderAdviser } from "../../src/coach/spider/adviser.ts";
import { span } from "../../src/games/game.ts";
import type { Variant } from "../../src/games/position.ts";
import { dealPosition, isWon, positionAfter } from "../../src/games/referee.ts";
import { medianMoves, medianMs, slowestMs, undecided, won } from "./figures.ts";
import { rounded, targetTable } from "./report.ts";
import { PAGE_MEGABYTES, rerunHardest, runOurs } from "./run-ours.ts";
import { atMost, type Target } from "./targets.ts";
import type { Trial } from "./trial.ts";

export const SPIDER_SUITE = { deals: 100, seconds: 20 };

/** The least share won, and the most moves in the median win. */
const SPIDER_TARGETS: { readonly [game in Variant]?: readonly [share: number, moves: number] } = {
  spider: [1, 130],
  "spider:suits=2": [0.98, 180],
  "spider:suits=4": [0.8, 350],
};

/** How many of the deals the adviser wins from the face-up cards alone, with no Undo. */
function advisedWins({ game, first, last }: Trial): number {
  return span(first, last).filter((deal) => {
    const adviser = new SpiderAdviser();
    let position = dealPosition(game, deal);
    for (let plan = adviser.plan(position); plan.length > 0; plan = adviser.plan(position))
      position = positionAfter(position, plan);
    return isWon(position);
  }).length;
}

function measure(trial: Trial) {
  note(`${trial.game}: Openhand, deals ${trial.first}-${trial.last}`);
  const run = runOurs(trial);
  const pagePeak = Math.max(...rerunHardest(trial, run).map(({ peakMegabytes }) => peakMegabytes));
  const [share = 0, moves] = SPIDER_TARGETS[trial.game] ?? [];
  const targets: Target[] = [
    {
      subject: `won in ${trial.seconds} s`,
      bound: "at least",
      limit: Math.round(share * run.answers.length),
      measured: won(run),
    },
    ...atMost("median moves in a win", moves, medianMoves(run)),
    ...atMost("peak MB on a page's budget", PAGE_MEGABYTES, pagePeak),
  ];
  return { game: trial.game, trial, run, targets };
}

/** Spider's solver is measured by its wins, since it can seldom prove a loss. */
export function spiderReport(trials: readonly Trial[]): string {
  const measured = trials.map(measure);
  const heading = [
    "Variant",
    "Deals",
    "Won",
    "Undecided",
    "Median ms",
    "Slowest ms",
    "Median line",
    "Adviser wins",
  ];
  const rows = measured.map(({ trial, run }) => [
    trial.game,
    `${trial.first}-${trial.last}`,
    ...[won(run), undecided(run)].map(figure),
    ...[medianMs(run), slowestMs(run), medianMoves(run)].map(rounded),
    figure(advisedWins(trial)),
  ]);
  return [...table("llrrrrrr", [heading, ...rows]), "", ...targetTable(measured)].join("\n");
}
