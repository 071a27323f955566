import type { Outcome } from "../solver/search.ts";
import { hasScore, least, type Summary } from "./summary.ts";

/** What the solver has proved about a start. */
export type Proof = Pick<Outcome, "verdict" | "par">;
export type ProofOf = (summary: Summary) => Proof | undefined;

export interface Totals {
  readonly played: number;
  /** Wins; in Golf, pars made. */
  readonly successes: number;
  readonly won: number;
  readonly unaidedWins: number;
  /** Attempts at deals that nobody could win. They are neither wins nor losses. */
  readonly unwinnable: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestClock?: number;
  readonly fewestMoves?: number;
}

const WINNABLE: Proof = { verdict: "winnable", par: 0 };

/** A win proves its deal, and so does a place in the catalogue. */
export function evidentProof({ stage, origin }: Summary): Proof | undefined {
  return stage === "won" || origin.kind === "grade" || origin.kind === "daily" ? WINNABLE : undefined;
}

/** One game's attempts that count, oldest first. The one still on the table is no loss yet. */
function countedAttempts(summaries: readonly Summary[]): Summary[] {
  const onTable = summaries.toSorted((a, b) => a.seenAt - b.seenAt).at(-1);
  return summaries
    .filter(
      (summary) => summary.stage !== "untouched" && !(summary === onTable && summary.stage === "under-way"),
    )
    .sort((a, b) => a.createdAt - b.createdAt);
}

/** For a Golf attempt that was played out on a deal of known par. */
export function cardsOverPar(summary: Summary, proofOf: ProofOf): number | undefined {
  const par = summary.game === "golf" && hasScore(summary) ? proofOf(summary)?.par : undefined;
  return par === undefined ? undefined : summary.score - par;
}

export function totalsOf(summaries: readonly Summary[], proofOf: ProofOf): Totals {
  const counted = countedAttempts(summaries);
  const wins = counted.filter((summary) => summary.stage === "won");
  // A board that the player entered may be one move from the end.
  const wholeWins = wins.filter((win) => typeof win.start === "number");
  // Every Golf deal has a par to make, so none is excused.
  const fair = counted.filter(
    (summary) => summary.game === "golf" || proofOf(summary)?.verdict !== "unwinnable",
  );
  let successes = 0;
  let streak = 0;
  let bestStreak = 0;
  for (const summary of fair) {
    const succeeded = summary.stage === "won" || cardsOverPar(summary, proofOf) === 0;
    successes += Number(succeeded);
    streak = succeeded ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: counted.length,
    successes,
    won: wins.length,
    unaidedWins: wins.filter((win) => !win.aided).length,
    unwinnable: counted.length - fair.length,
    streak,
    bestStreak,
    bestClock: least(wholeWins.map((win) => win.clock)),
    fewestMoves: least(wholeWins.map((win) => win.moves)),
  };
}

/** How often each whole number from 0 to the largest occurs. */
export function histogram(values: readonly number[]): number[] {
  const counts: number[] = [];
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return Array.from(counts, (count) => count ?? 0);
}
