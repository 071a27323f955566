import { figure, table } from "../../src/cli/terminal.ts";
import { decidedByBoth, differs, theyMissWin } from "./compare.ts";
import { meanMs, medianMoves, medianMs, slowestMs, speedUpOver, undecided, won } from "./figures.ts";
import type { Measurement } from "./measure.ts";
import { outcomeOf, type Target, targetsOf } from "./targets.ts";

export const rounded = (value: number | undefined) =>
  value?.toLocaleString("en", { maximumSignificantDigits: 3 }) ?? "-";

function ourTable(measurements: readonly Measurement[]): string[] {
  const heading = [
    "Game",
    "Deals",
    "Won",
    "Undecided",
    "CPU s",
    "Mean ms",
    "Median ms",
    "Slowest ms",
    "With lines: mean ms",
    "Median ms",
    "Median line",
  ];
  const rows = measurements.map(({ trial, ours, withLines }) => {
    return [
      trial.game,
      `${trial.first}-${trial.last}`,
      figure(won(ours)),
      figure(undecided(ours)),
      rounded(ours.cpuSeconds),
      rounded(meanMs(ours)),
      rounded(medianMs(ours)),
      rounded(slowestMs(ours)),
      rounded(meanMs(withLines)),
      rounded(medianMs(withLines)),
      rounded(medianMoves(withLines)),
    ];
  });
  return table("llrrrrrrrrr", [heading, ...rows]);
}

function peerTable(measurements: readonly Measurement[]): string[] {
  const heading = ["Game", "Peer", "CPU s", "Median ms", "Undecided", "Wins called lost", "Its time / ours"];
  const rows = measurements.flatMap(({ trial, ours, rivals }) =>
    rivals.map(({ peer, run }) => {
      if (!run) return [trial.game, peer.name, "skipped"];
      return [
        trial.game,
        peer.name,
        rounded(run.cpuSeconds),
        rounded(medianMs(run)),
        figure(undecided(run)),
        figure(decidedByBoth(ours.answers, run.answers).filter(theyMissWin).length),
        rounded(speedUpOver(run, ours)),
      ];
    }),
  );
  return rows.length > 0 ? table("llrrrrr", [heading, ...rows]) : [];
}

function referenceTable(measurements: readonly Measurement[]): string[] {
  const rows = measurements
    .filter(({ againstReference }) => againstReference.length > 0)
    .map(({ trial, againstReference: pairs }) => [
      trial.game,
      figure(pairs.length),
      figure(pairs.filter(differs).length),
    ]);
  return rows.length > 0
    ? table("lrr", [["Game", "Checked against the reference", "Different"], ...rows])
    : [];
}

export function targetTable(games: readonly { game: string; targets: readonly Target[] }[]): string[] {
  const rows = games.flatMap(({ game, targets }) =>
    targets.map((target) => [
      game,
      target.subject,
      `${target.bound} ${target.limit}`,
      rounded(target.measured),
      outcomeOf(target),
    ]),
  );
  return table("lllrl", [["Game", "Figure", "Target", "Measured", "Outcome"], ...rows]);
}

export function report(measurements: readonly Measurement[]): string {
  const targets = measurements.map((measured) => ({
    game: measured.trial.game,
    targets: targetsOf(measured),
  }));
  return [ourTable(measurements), peerTable(measurements), referenceTable(measurements), targetTable(targets)]
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
