import { HOLES, type Origin } from "../attempt/attempt.ts";
import { LAST_DEAL } from "../cards/shuffle.ts";
import type { Summary } from "./summary.ts";

export type HoleOrigin = Extract<Origin, { kind: "round" }>;

/** A round's id fixes its nine deals, so every tab and device agrees on them. Frozen: stored rounds depend on it. */
export function holeDeal({ round, hole }: HoleOrigin): number {
  let hash = 0x811c9dc5;
  for (const character of `${hole}/${round}/${hole}`) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
    hash ^= hash >>> 15;
  }
  return 1 + ((hash >>> 0) % LAST_DEAL);
}

export interface Hole {
  readonly origin: HoleOrigin;
  /** The attempt that ended lowest, or while none has ended, the one seen last. */
  readonly attempt: Summary | undefined;
  /** Only once it has been played out or given up. */
  readonly score: number | undefined;
}

/** All nine, in order. */
export function holesOf(summaries: readonly Summary[], round: string): Hole[] {
  const ending = ({ lowestEnding }: Summary) => lowestEnding ?? Number.MAX_VALUE;
  const ranked = summaries
    .filter(({ origin }) => origin.kind === "round" && origin.round === round)
    .sort((a, b) => ending(a) - ending(b) || b.seenAt - a.seenAt);
  return Array.from({ length: HOLES }, (_, index) => {
    const hole = index + 1;
    const attempt = ranked.find(({ origin }) => origin.kind === "round" && origin.hole === hole);
    return { origin: { kind: "round", round, hole }, attempt, score: attempt?.lowestEnding };
  });
}

export function nextHole(holes: readonly Hole[]): Hole | undefined {
  return holes.find(({ score }) => score === undefined);
}

/** The next hole of the round that was played last, unless that round is complete. */
export function holeToResume(summaries: readonly Summary[]): Hole | undefined {
  const [last] = summaries
    .filter(
      ({ origin, stage, lowestEnding }) => origin.kind === "round" && (stage !== "untouched" || lowestEnding),
    )
    .sort((a, b) => b.seenAt - a.seenAt);
  return last?.origin.kind === "round" ? nextHole(holesOf(summaries, last.origin.round)) : undefined;
}
