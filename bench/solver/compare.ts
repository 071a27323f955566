import type { Answer } from "./trial.ts";

/** Two answers to one deal. */
export interface Pair {
  readonly ours: Answer;
  readonly theirs: Answer;
}

export const isDecided = ({ verdict }: Answer) => verdict !== "unknown";

/** The deals that both sides decided. */
export function decidedByBoth(ourAnswers: readonly Answer[], theirAnswers: readonly Answer[]): Pair[] {
  const byDeal = new Map(theirAnswers.filter(isDecided).map((answer) => [answer.deal, answer]));
  return ourAnswers.filter(isDecided).flatMap((ours) => {
    const theirs = byDeal.get(ours.deal);
    return theirs ? { ours, theirs } : [];
  });
}

export const differs = ({ ours, theirs }: Pair) => ours.verdict !== theirs.verdict || ours.par !== theirs.par;

/** The referee replays each of our wins in the run with lines, so this is the other side's fault. */
export const theyMissWin = ({ ours, theirs }: Pair) =>
  ours.verdict === "winnable" && theirs.verdict === "unwinnable";

export const weMissWin = ({ ours, theirs }: Pair) =>
  ours.verdict === "unwinnable" && theirs.verdict === "winnable";
