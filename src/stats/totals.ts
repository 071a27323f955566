import { rootId } from "../attempt/merge.ts";
import { vegasPoints } from "../games/points.ts";
import { gameFor } from "../games/registry.ts";
import type { Outcome } from "../solver/search.ts";
import { hasScore, isUnaidedWin, least, type Summary } from "./summary.ts";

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
  /** Among unaided wins. */
  readonly bestClock?: number;
  readonly fewestMoves?: number;
  /** Of any whole deal, in a game that has points. */
  readonly bestPoints?: number;
  /** Of each attempt that was played out. */
  readonly scores: readonly number[];
  readonly overPar: readonly number[];
}

const WINNABLE: Proof = { verdict: "winnable", par: 0 };

/** A win proves its deal, and so does being dealt as one that can be won. */
export function evidentProof({ stage, origin }: Summary): Proof | undefined {
  return stage === "won" || ["grade", "daily", "winnable"].includes(origin.kind) ? WINNABLE : undefined;
}

/** An attempt that forked in two tabs is still one attempt, and counts by the copy that did best. */
function bestOfForks(summaries: readonly Summary[]): Summary[] {
  const rank = (summary: Summary) =>
    hasScore(summary)
      ? summary.score
      : summary.stage === "given-up"
        ? Number.MAX_SAFE_INTEGER
        : Number.MAX_VALUE;
  const best = new Map<string, Summary>();
  for (const summary of summaries.toSorted((a, b) => rank(a) - rank(b) || a.settledAt - b.settledAt)) {
    const known = best.get(rootId(summary.id)) ?? summary;
    best.set(rootId(summary.id), { ...known, begunAt: Math.min(known.begunAt, summary.begunAt) });
  }
  return [...best.values()];
}

/**
 * One game's attempts that have a result, in the order that the results were reached.
 * An unfinished attempt is lost at the moment that the player first moves in a later one.
 */
export function resultsInOrder(summaries: readonly Summary[]): Summary[] {
  const begun = bestOfForks(summaries.filter(({ stage }) => stage !== "untouched")).sort(
    (a, b) => a.begunAt - b.begunAt || a.createdAt - b.createdAt || a.id.localeCompare(b.id),
  );
  return begun
    .flatMap((summary, index) => {
      const at = summary.stage === "under-way" ? begun[index + 1]?.begunAt : summary.settledAt;
      return at === undefined ? [] : { summary, at };
    })
    .sort((a, b) => a.at - b.at)
    .map(({ summary }) => summary);
}

/** For an attempt that was played out on a deal of known par. */
export function cardsOverPar(summary: Summary, proofOf: ProofOf): number | undefined {
  const par = gameFor(summary.game).hasPar && hasScore(summary) ? proofOf(summary)?.par : undefined;
  return par === undefined ? undefined : summary.score - par;
}

/** A board that the player entered may be one move from the end. */
const isWholeDeal = ({ start }: Summary) => typeof start === "number";

/** Over every deal of one game that was begun, finished or not. */
export function vegasTotal(summaries: readonly Summary[]): number {
  const begun = summaries.filter((summary) => isWholeDeal(summary) && summary.stage !== "untouched");
  return bestOfForks(begun).reduce((total, { score }) => total + vegasPoints(score), 0);
}

export function totalsOf(summaries: readonly Summary[], proofOf: ProofOf): Totals {
  const counted = resultsInOrder(summaries);
  const wins = counted.filter((summary) => summary.stage === "won");
  const unaided = wins.filter(isUnaidedWin);
  const wholeWins = unaided.filter(isWholeDeal);
  // Where every deal has a par to make, none is excused.
  const fair = counted.filter(
    (summary) => gameFor(summary.game).hasPar || proofOf(summary)?.verdict !== "unwinnable",
  );
  const points = counted.filter(isWholeDeal).flatMap((summary) => summary.points ?? []);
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
    unaidedWins: unaided.length,
    unwinnable: counted.length - fair.length,
    streak,
    bestStreak,
    bestClock: least(wholeWins.map((win) => win.clock)),
    fewestMoves: least(wholeWins.map((win) => win.moves)),
    bestPoints: points.length > 0 ? points.reduce((a, b) => Math.max(a, b)) : undefined,
    scores: counted.filter(hasScore).map(({ score }) => score),
    overPar: counted.flatMap((summary) => cardsOverPar(summary, proofOf) ?? []),
  };
}

/** How often each whole number from 0 to the largest occurs. */
export function histogram(values: readonly number[]): number[] {
  const counts: number[] = [];
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return Array.from(counts, (count) => count ?? 0);
}
