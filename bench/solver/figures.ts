import { isDecided } from "./compare.ts";
import type { OurRun, Run } from "./trial.ts";

export const won = ({ answers }: Run) => answers.filter(({ verdict }) => verdict === "winnable").length;

export const undecided = ({ answers }: Run) => answers.filter((answer) => !isDecided(answer)).length;

export const meanMs = ({ cpuSeconds, answers }: Run) => (1000 * cpuSeconds) / answers.length;

/** How many times as fast as the peer we were. */
export const speedUpOver = (theirs: Run, ours: Run) => theirs.cpuSeconds / ours.cpuSeconds;

/** Of an even count, the higher of the middle two. */
export function median(values: readonly number[]): number | undefined {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

export function medianMoves({ answers }: OurRun): number | undefined {
  return median(answers.filter(({ verdict }) => verdict === "winnable").map(({ moves }) => moves));
}

export const slowestMs = ({ answers }: OurRun) =>
  answers.reduce((slowest, { ms }) => Math.max(slowest, ms), 0);

export const medianMs = ({ answers }: Run) => median(answers.flatMap(({ ms }) => ms ?? []));
