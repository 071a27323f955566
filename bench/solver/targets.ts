import { meanMs, medianMoves, speedUpOver, undecided } from "./figures.ts";
import type { Measurement } from "./measure.ts";
import { NODE_MEGABYTES, PAGE_MEGABYTES } from "./run-ours.ts";
import { SUITES } from "./suites.ts";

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

export function targetsOf({ trial, ours, onPageBudget, rivals }: Measurement): Target[] {
  const suite = SUITES[trial.game];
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
    ...atMost("median moves in a win", suite.mostMedianMoves, medianMoves(ours)),
    ...atMost("peak MB", NODE_MEGABYTES, ours.peakMegabytes),
    ...atMost("peak MB on a page's budget", PAGE_MEGABYTES, pagePeak),
  ];
}
