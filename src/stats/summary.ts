import { type Attempt, clockOf } from "../attempt/attempt.ts";
import { type History, isBegun, turnCount } from "../attempt/history.ts";
import { endOf } from "../attempt/line.ts";
import { score } from "../games/referee.ts";

/** `untouched` has no move by the player; `played-out` ran out of moves short of a win. */
export type Stage = "untouched" | "under-way" | "won" | "played-out" | "given-up";

/** All that statistics need from an attempt, so that they need not replay it. */
export interface Summary extends Omit<Attempt, "log"> {
  readonly stage: Stage;
  readonly score: number;
  readonly moves: number;
  readonly clock: number;
  readonly aided: boolean;
}

function stageOf(history: History): Stage {
  if (!isBegun(history)) return "untouched";
  if (history.finish) return history.finish.score === 0 ? "won" : "played-out";
  return history.givenUp ? "given-up" : "under-way";
}

export function summarize(attempt: Attempt, history: History): Summary {
  const { log: _log, ...identity } = attempt;
  const { line, aided } = history;
  const soFar = { score: score(endOf(line)), moves: turnCount(line), clock: clockOf(attempt), aided };
  return { ...identity, stage: stageOf(history), ...(history.finish ?? soFar) };
}

export function hasScore(summary: Summary): boolean {
  return summary.stage === "won" || summary.stage === "played-out";
}

export function least(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : undefined;
}

/** The lowest score among attempts that were played out. */
export function bestScore(summaries: readonly Summary[]): number | undefined {
  return least(summaries.filter(hasScore).map((summary) => summary.score));
}
