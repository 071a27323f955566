import type { Move } from "../games/move.ts";

/** `unwinnable` is a proof. `unknown` means that a budget ran out first. */
export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface Outcome {
  readonly verdict: Verdict;
  /** A win, or in Golf a line that reaches par; otherwise empty. */
  readonly moves: readonly Move[];
  /** Golf only: the lowest score that any play reaches. */
  readonly par?: number;
}

export interface Solution extends Outcome {
  readonly nodes: number;
}

export interface SearchOptions {
  /** The most that the search's arrays may hold. */
  readonly memoryBytes: number;
  /** Names of pruning rules to switch off, so that tests can compare pruned with unpruned search. */
  readonly without: readonly string[];
}

/** A search that runs in slices, so that time limits and cancelling can sit outside it. */
export interface Search {
  /** Positions visited so far. */
  readonly nodes: number;
  /** Visits about `nodes` more positions. Returns nothing while there is more to search. */
  run(nodes: number): Outcome | undefined;
}

export const UNKNOWN: Outcome = { verdict: "unknown", moves: [] };
export const UNWINNABLE: Outcome = { verdict: "unwinnable", moves: [] };

/** A search whose answer is known before it starts. */
export function settled(outcome: Outcome): Search {
  return { nodes: 0, run: () => outcome };
}
