import type { Move } from "../games/move.ts";
import type { MemoryBudget } from "./memory.ts";

/** `unwinnable` is a proof. `unknown` means that a budget ran out first. */
export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface Outcome {
  readonly verdict: Verdict;
  /** A win, or in Golf a line that reaches par. Empty if there is none, or if none was asked for. */
  readonly moves: readonly Move[];
  /** Golf only: the lowest score that any play reaches. */
  readonly par?: number;
}

export interface Solution extends Outcome {
  readonly nodes: number;
}

export interface SearchOptions {
  readonly memory: MemoryBudget;
  /** Names of pruning rules to switch off, so that tests can compare pruned with unpruned search. */
  readonly without: readonly string[];
  /** Whether the verdict and par alone are wanted, so that the outcome has no moves. */
  readonly isBare?: boolean;
}

/** A search that takes one small step at a time, so that budgets and cancelling can sit outside it. */
export interface Search {
  /** Positions visited so far. */
  readonly nodes: number;
  /** Visits about one more position. Returns nothing while there are more, and throws if memory runs out. */
  advance(): Outcome | undefined;
}

export const UNKNOWN: Outcome = { verdict: "unknown", moves: [] };
export const UNWINNABLE: Outcome = { verdict: "unwinnable", moves: [] };
export const BARE_WIN: Outcome = { verdict: "winnable", moves: [] };
