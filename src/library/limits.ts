import * as v from "valibot";
import type { Solver } from "../coach/inquiry.ts";
import { OpenhandError } from "../error.ts";
import type { Position } from "../games/position.ts";
import type { Effort } from "../solver/fair/player.ts";
import type { Solution } from "../solver/search.ts";
import { solve } from "../solver/solve.ts";
import { checked } from "./arguments.ts";

/** How much the solver may spend on one position before it answers `unknown`. */
export interface Limits {
  /** Seconds. 10 by default, or no limit when `nodes` is given. */
  readonly timeout?: number;
  /** Positions to visit. The same number gives the same answer on every machine. */
  readonly nodes?: number;
  /** Megabytes, from 16 to 2,048. 512 by default; 64 suits a web page. */
  readonly memory?: number;
}

export interface SolveOptions extends Limits {
  /** Spend up to about a second more, within the limits, on a short win. */
  readonly short?: boolean;
  /** False for the verdict and par alone, which is faster. `moves` is then empty. */
  readonly line?: boolean;
}

export interface ReviewOptions extends Limits {
  /** Golf only: judge the game as one played with the stock face down. */
  readonly stockFaceDown?: boolean;
}

export const DEFAULT_TIMEOUT = 10;

const LimitsShape = v.strictObject({
  timeout: v.optional(v.pipe(v.number(), v.gtValue(0))),
  nodes: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  memory: v.optional(v.pipe(v.number(), v.integer(), v.minValue(16), v.maxValue(2048))),
});

const NOT_LIMITS =
  "The limits are timeout (seconds, above 0), nodes (a whole number from 1) and memory (megabytes, 16 to 2,048).";

const SolveOptionsShape = v.strictObject({
  ...LimitsShape.entries,
  short: v.optional(v.boolean()),
  line: v.optional(v.boolean()),
});

const NOT_SOLVE_OPTIONS = `${NOT_LIMITS} The options short and line are true or false.`;
const SHORT_WITHOUT_LINE = "Ask for a short line or for no line, not both.";

const ReviewOptionsShape = v.strictObject({ ...LimitsShape.entries, stockFaceDown: v.optional(v.boolean()) });

/** Starts the clock. One would undo the point of a node budget, so with that there is none unless it is asked for too. */
function deadlineOf({ timeout, nodes }: Limits): () => boolean {
  const seconds = timeout ?? (nodes === undefined ? DEFAULT_TIMEOUT : Infinity);
  const deadline = performance.now() + seconds * 1000;
  return () => performance.now() >= deadline;
}

function solveWithin(position: Position, options: SolveOptions): Solution {
  const { nodes, memory, short, line } = options;
  const shouldStop = deadlineOf(options);
  return solve(position, { nodes, shouldStop, short, line, memoryBytes: memory && memory * 2 ** 20 });
}

/** A solver that gives each position these limits afresh. */
export function solverWithin(limits: unknown): Solver {
  const within = checked(LimitsShape, limits, NOT_LIMITS);
  return (position, { line }) => solveWithin(position, { ...within, line });
}

/** The same, with the options that only `solve` takes. */
export function solverWith(options: unknown): (position: Position) => Solution {
  const chosen = checked(SolveOptionsShape, options, NOT_SOLVE_OPTIONS);
  if (chosen.short && chosen.line === false) throw new OpenhandError(SHORT_WITHOUT_LINE);
  return (position) => solveWithin(position, chosen);
}

/** For the fair player, `nodes` is the most trials for a decision. */
export function effortWithin(limits: unknown): Effort {
  const within = checked(LimitsShape, limits, NOT_LIMITS);
  return { trials: within.nodes, shouldStop: deadlineOf(within) };
}

export function reviewOptionsArgument(options: unknown): ReviewOptions {
  return checked(ReviewOptionsShape, options, `${NOT_LIMITS} The option stockFaceDown is true or false.`);
}
