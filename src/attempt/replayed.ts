import type { Action, Attempt } from "./attempt.ts";
import { advance, type History, isBegun } from "./history.ts";

/** An attempt, with what its log adds up to. */
export interface Replayed {
  readonly attempt: Attempt;
  readonly history: History;
}

/** Appends to the log, which is the only way that an attempt changes. `now` is the time of day, and `clock` the game's. */
export function withActions(
  before: Replayed,
  actions: readonly Action[],
  clock: number,
  now: number,
): Replayed {
  const events = actions.map((action) => ({ ...action, clock }));
  const history = events.reduce(advance, before.history);
  const begins = isBegun(history) && !isBegun(before.history);
  const settles = history.finish
    ? history.finish !== before.history.finish
    : history.givenUp && !before.history.givenUp;
  const attempt = {
    ...before.attempt,
    ...(begins && { begunAt: now }),
    ...(settles && { settledAt: now }),
    log: [...before.attempt.log, ...events],
  };
  return { attempt, history };
}
