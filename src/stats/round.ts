import type { Origin } from "../attempt/attempt.ts";
import { bestScore, type Summary } from "./summary.ts";

export const HOLES = 9;

export function holeAfter(origin: Origin): Origin | undefined {
  return origin.kind === "round" && origin.hole < HOLES ? { ...origin, hole: origin.hole + 1 } : undefined;
}

export interface Hole {
  readonly attempt: Summary;
  readonly score: number;
}

/** The holes of a round that have ended, in order. A hole played twice keeps its better finish. */
export function holesOf(summaries: readonly Summary[], round: string): Hole[] {
  return Array.from({ length: HOLES }, (_, index) =>
    summaries.filter(
      ({ origin }) => origin.kind === "round" && origin.round === round && origin.hole === index + 1,
    ),
  ).flatMap((attempts) => {
    const attempt =
      attempts.find(({ stage }) => stage !== "under-way" && stage !== "untouched") ?? attempts[0];
    return attempt ? { attempt, score: bestScore(attempts) ?? attempt.score } : [];
  });
}
