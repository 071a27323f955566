import type { Position } from "../games/position.ts";
import type { Solution } from "../solver/search.ts";

/**
 * A question for the coach. It yields each position that it needs solved and is sent the solution,
 * so whoever drives it decides where the solver runs, for how long, and when to stop.
 */
export type Inquiry<T> = Generator<Position, T, Solution>;

/** Runs an inquiry to its end on this thread. */
export function answer<T>(inquiry: Inquiry<T>, solvePosition: (position: Position) => Solution): T {
  let step = inquiry.next();
  while (!step.done) step = inquiry.next(solvePosition(step.value));
  return step.value;
}
