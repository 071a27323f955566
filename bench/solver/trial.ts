import type { Variant, Verdict } from "../../src/index.ts";

/** What every solver is given. Both ends of the range are included. */
export interface Trial {
  readonly game: Variant;
  readonly first: number;
  readonly last: number;
  /** The time limit for a deal. */
  readonly seconds: number;
  /** What Openhand is asked for, beside verdicts. */
  readonly line?: boolean;
  readonly short?: boolean;
}

export interface Answer {
  readonly deal: number;
  readonly verdict: Verdict;
  readonly par?: number;
  /** From a solver that times each deal. */
  readonly ms?: number;
}

export interface Run {
  /** User and system time, on all threads. */
  readonly cpuSeconds: number;
  /** In the order of the deals. */
  readonly answers: readonly Answer[];
}

export interface OurAnswer extends Answer {
  readonly moves: number;
  readonly nodes: number;
  readonly ms: number;
}

export interface OurRun extends Run {
  readonly answers: readonly OurAnswer[];
  /** How far resident memory rose above its level before the first deal. */
  readonly peakMegabytes: number;
}
