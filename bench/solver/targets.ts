import { meanMs, median, medianMoves, medianMs, speedUpOver, undecided } from "./figures.ts";
import type { Measurement } from "./measure.ts";
import { NODE_MEGABYTES, PAGE_MEGABYTES } from "./run-ours.ts";

const MOST_SOLVES_FOR_ALL_MOVES = 3;

export interface Target {
  readonly subject: string;
  readonly bound: "at least" | "at most";
  readonly limit: number;
  /** Nothing if it could not be measured. */
  readonly measured: number | undefined;
}

export function outcomeOf({ bound, limit, measured }: Target): string {
  if (measured === undefined) return "not measured";
  return (bound === "at least" ? measured >= limit : measured <= limit) ? "met" : "MISSED";
}

export function atMost(subject: string, limit: number | undefined, measured: number | undefined): Target[] {
  return limit === undefined ? [] : [{ subject, bound: "at most", limit, measured }];
}

/** The suite's own limit, or so many times a peer's median where that is more. */
function mostMedianMs({ suite, rivals }: Measurement): number | undefined {
  const allowances = rivals.map(({ run, medians = 0 }) => medians * ((run && medianMs(run)) ?? 0));
  return suite.mostMedianMs && Number(Math.max(suite.mostMedianMs, ...allowances).toPrecision(3));
}

export function targetsOf(measurement: Measurement): Target[] {
  const { trial, suite, ours, withLines, allMovesInSolves, onPageBudget, rivals } = measurement;
  const mostUndecided = Math.ceil((suite.mostUndecided * ours.answers.length) / suite.deals);
  const pagePeak = Math.max(...onPageBudget.map(({ peakMegabytes }) => peakMegabytes));
  return [
    ...atMost(`undecided in ${trial.seconds} s`, mostUndecided, undecided(ours)),
    ...rivals.map(
      ({ peer, speedUp, run }): Target => ({
        subject: `times as fast as ${peer.name}`,
        bound: "at least",
        limit: speedUp,
        measured: run && speedUpOver(run, ours),
      }),
    ),
    ...atMost("mean ms", suite.mostMeanMs, meanMs(ours)),
    ...atMost("median ms", mostMedianMs(measurement), medianMs(ours)),
    ...atMost("median moves in a win", suite.mostMedianMoves, medianMoves(withLines)),
    ...atMost("median solves to judge all moves", MOST_SOLVES_FOR_ALL_MOVES, median(allMovesInSolves)),
    ...atMost("peak MB", NODE_MEGABYTES, withLines.peakMegabytes),
    ...atMost("peak MB on a page's budget", PAGE_MEGABYTES, pagePeak),
  ];
}
