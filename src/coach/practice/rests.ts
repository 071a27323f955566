// Apart from own-mistake.ts, so that the home page can count what is waiting without loading the coach.

const DAY_MS = 86_400_000;

/** The days that a mistake rests after each failed try. The last repeats. */
const RESTS = [1, 3, 7, 14, 30];

/** When a mistake is next waiting, given the times of the tries that failed. One never tried is waiting already. */
export function dueAt(failedAt: readonly number[]): number {
  if (failedAt.length === 0) return 0;
  const days = RESTS[Math.min(failedAt.length, RESTS.length) - 1] as number;
  // Half a day early, so that someone who plays each evening finds it there.
  return Math.max(...failedAt) + (days - 0.5) * DAY_MS;
}
