import type { Position } from "../games/position.ts";
import type { Solution } from "../solver/search.ts";

export interface Question {
  readonly position: Position;
  /** Whether the moves are wanted too. The verdict and par alone take far less time. */
  readonly line: boolean;
}

/**
 * A task of the coach. It yields each question that it has for the solver and is sent the solution,
 * so whoever drives it decides where the solver runs, for how long, and when to stop.
 */
export type Inquiry<T> = Generator<Question, T, Solution>;

export type Solver = (position: Position, wanted: Pick<Question, "line">) => Solution;

/** Runs an inquiry to its end on this thread. */
export function answer<T>(inquiry: Inquiry<T>, solver: Solver): T {
  let step = inquiry.next();
  while (!step.done) step = inquiry.next(solver(step.value.position, { line: step.value.line }));
  return step.value;
}
