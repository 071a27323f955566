import { type Aid, type Attempt, clockOf } from "../attempt/attempt.ts";
import { type History, isBegun, turnCount } from "../attempt/history.ts";
import { endOf } from "../attempt/line.ts";
import type { Replayed } from "../attempt/replayed.ts";
import { pointsOf } from "../games/points.ts";
import { score } from "../games/referee.ts";

/** `untouched` has no move by the player; `played-out` ran out of moves short of a win. */
export type Stage = "untouched" | "under-way" | "won" | "played-out" | "given-up";

/** What an attempt's log comes to: its best finish, or without one, how it stands. */
export interface Result {
  readonly stage: Stage;
  readonly score: number;
  /** By the standard scheme, in a game that has one. */
  readonly points: number | undefined;
  readonly moves: number;
  readonly clock: number;
  readonly aids: readonly Aid[];
  /** The lowest score at which it was ever played out or given up. */
  readonly lowestEnding: number | undefined;
}

/** All that statistics need from an attempt, so that they need not replay it. */
export type Summary = Omit<Attempt, "log"> & Result;

function stageOf(history: History): Stage {
  if (!isBegun(history)) return "untouched";
  if (history.finish) return history.finish.score === 0 ? "won" : "played-out";
  return history.givenUp ? "given-up" : "under-way";
}

export function resultOf({ attempt, history }: Replayed): Result {
  const { finish, lowestEnding } = history;
  const { line, aids } = finish ?? history;
  const clock = finish?.clock ?? clockOf(attempt);
  return {
    stage: stageOf(history),
    score: score(endOf(line)),
    points: pointsOf(line),
    moves: turnCount(line),
    clock,
    aids,
    lowestEnding,
  };
}

export function summarize(replayed: Replayed): Summary {
  const { log: _log, ...identity } = replayed.attempt;
  return { ...identity, ...resultOf(replayed) };
}

/** A board that the player entered is, before its first move too, or there would be no way back to it. */
export function isWorthListing({ stage, start }: Summary): boolean {
  return stage !== "untouched" || typeof start === "string";
}

export function hasScore({ stage }: Result): boolean {
  return stage === "won" || stage === "played-out";
}

export function isUnaidedWin({ stage, aids }: Result): boolean {
  return stage === "won" && aids.length === 0;
}

export function least(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : undefined;
}

/** The lowest score among attempts that were played out. */
export function bestScore(results: readonly Result[]): number | undefined {
  return least(results.filter(hasScore).map((result) => result.score));
}
