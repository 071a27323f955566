import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { gameOf } from "../games/registry.ts";
import { MemoryBudget } from "./memory.ts";
import { type Solution, UNKNOWN } from "./search.ts";
import { Shortening } from "./short/shortening.ts";
import { SlicedSearch } from "./sliced-search.ts";

const DEFAULT_MEMORY_BYTES = 512 * 2 ** 20;
/** The rest of a budget is left to the engine, for compiled code and garbage. */
const TABLES_SHARE = 0.8;

/** Small enough that a time limit is noticed within a few milliseconds. */
const SLICE_NODES = 4096;
/** The page shortens in the background, so these slices must give way sooner. */
const SHORTENING_SLICE_NODES = 512;

export interface Budget {
  /** The same number of nodes gives the same answer everywhere. */
  readonly nodes?: number;
  /** The most that the search may add to the memory in use. */
  readonly memoryBytes?: number;
  /** Asked between slices: a time limit, or a cancellation. */
  readonly shouldStop?: () => boolean;
  /** Names of pruning rules to switch off, so that tests can compare pruned with unpruned search. */
  readonly without?: readonly string[];
}

export interface SolveOptions extends Budget {
  /** Whether to spend what is left of the budget, up to about a second's work, on a shorter win. */
  readonly short?: boolean;
  /** False for the verdict and par alone, which take far less time than a line. */
  readonly line?: boolean;
}

function* searchInSlices(position: Position, options: SolveOptions): Generator<void, Solution> {
  const {
    nodes = Infinity,
    shouldStop,
    memoryBytes = DEFAULT_MEMORY_BYTES,
    without = [],
    line = true,
  } = options;
  const search = new SlicedSearch(position, {
    memory: new MemoryBudget(memoryBytes * TABLES_SHARE),
    without,
    isBare: !line,
  });
  for (;;) {
    const outcome = search.run(Math.min(SLICE_NODES, nodes - search.nodes));
    if (outcome) return { ...outcome, nodes: search.nodes };
    if (search.nodes >= nodes) break;
    yield;
    if (shouldStop?.()) break;
  }
  return { ...UNKNOWN, nodes: search.nodes };
}

/** A won position's solution with a shorter line, as far as the budget goes. Its nodes count against that. */
function* shortened(position: Position, solution: Solution, budget: Budget): Generator<void, Solution> {
  const { nodes = Infinity, shouldStop, memoryBytes = DEFAULT_MEMORY_BYTES } = budget;
  const game = gameOf(position);
  if (game.family !== "building" || solution.moves.length === 0) return solution;
  const shortening = new Shortening(game, position, solution.moves, memoryBytes);
  for (let left = nodes - solution.nodes; left > 0; left = nodes - solution.nodes - shortening.nodes) {
    yield;
    if (shouldStop?.() || !shortening.run(Math.min(SHORTENING_SLICE_NODES, left))) break;
  }
  return { ...solution, moves: shortening.line, nodes: solution.nodes + shortening.nodes };
}

/** Yields between slices, so that a caller can wait there. `shouldStop` is asked when it resumes. */
export function* solveInSlices(position: Position, options: SolveOptions = {}): Generator<void, Solution> {
  const solution = yield* searchInSlices(position, options);
  return options.short ? yield* shortened(position, solution, options) : solution;
}

/** A win no longer than the known one, found in slices like a solution. Only building games have shorter ones. */
export function* shortenInSlices(
  position: Position,
  moves: readonly Move[],
  budget: Budget = {},
): Generator<void, readonly Move[]> {
  return (yield* shortened(position, { verdict: "winnable", moves, nodes: 0 }, budget)).moves;
}

/** Runs sliced work without a pause. */
export function toEnd<T>(slices: Generator<unknown, T>): T {
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  return slice.value;
}

export function solve(position: Position, options?: SolveOptions): Solution {
  return toEnd(solveInSlices(position, options));
}
