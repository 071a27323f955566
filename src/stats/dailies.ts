import type { Summary } from "./summary.ts";

const DAY = 86_400_000;

/** Dates are `YYYY-MM-DD`. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

function dailyDate({ origin }: Summary): string | undefined {
  return origin.kind === "daily" ? origin.date : undefined;
}

/** For each date whose daily deal was begun, whether it was won. */
export function dailyResults(summaries: readonly Summary[]): Map<string, boolean> {
  const results = new Map<string, boolean>();
  for (const summary of summaries) {
    const date = dailyDate(summary);
    if (date && summary.stage !== "untouched")
      results.set(date, results.get(date) || summary.stage === "won");
  }
  return results;
}

/** Days in a row whose deal was won. Today's can still be won, so it breaks nothing yet. */
export function dailyStreak(summaries: readonly Summary[], today: string): number {
  const results = dailyResults(summaries);
  const last = results.get(today) ? today : addDays(today, -1);
  let streak = 0;
  while (results.get(addDays(last, -streak))) streak++;
  return streak;
}
