import type { Position } from "../games/position.ts";
import { MemoryBudget } from "./memory.ts";
import { type Solution, UNKNOWN } from "./search.ts";
import { SlicedSearch } from "./sliced-search.ts";

const DEFAULT_MEMORY_BYTES = 512 * 2 ** 20;

/** Small enough that a time limit is noticed within a few milliseconds. */
export const SLICE_NODES = 4096;

export interface Budget {
  /** The same number of nodes gives the same answer everywhere. */
  readonly nodes?: number;
  /** The most that the search's arrays may hold. */
  readonly memoryBytes?: number;
  /** Asked between slices: a time limit, or a cancellation. */
  readonly shouldStop?: () => boolean;
  /** Names of pruning rules to switch off, so that tests can compare pruned with unpruned search. */
  readonly without?: readonly string[];
}

export function startSearch(
  position: Position,
  { memoryBytes = DEFAULT_MEMORY_BYTES, without = [] }: Pick<Budget, "memoryBytes" | "without"> = {},
): SlicedSearch {
  return new SlicedSearch(position, { memory: new MemoryBudget(memoryBytes), without });
}

/** Yields between slices, so that a caller can wait there. `shouldStop` is asked when it resumes. */
export function* solveInSlices(position: Position, budget: Budget = {}): Generator<void, Solution> {
  const { nodes = Infinity, shouldStop } = budget;
  const search = startSearch(position, budget);
  for (;;) {
    const outcome = search.run(Math.min(SLICE_NODES, nodes - search.nodes));
    if (outcome) return { ...outcome, nodes: search.nodes };
    if (search.nodes >= nodes) break;
    yield;
    if (shouldStop?.()) break;
  }
  return { ...UNKNOWN, nodes: search.nodes };
}

export function solve(position: Position, budget?: Budget): Solution {
  const slices = solveInSlices(position, budget);
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  return slice.value;
}
