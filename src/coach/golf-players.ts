import { type CardMove, movedCard } from "../games/move.ts";
import { type Position, pile, pileOf } from "../games/position.ts";
import { legalMoves, play, score } from "../games/referee.ts";

export const GOLF_PLAYERS = ["leftmost", "deepest"] as const;
export type GolfPlayer = (typeof GOLF_PLAYERS)[number];

/** Picks among the columns that can move, which come from left to right. */
type Choice = (position: Position, plays: readonly CardMove[]) => CardMove | undefined;

const CHOICES: Readonly<Record<GolfPlayer, Choice>> = {
  leftmost: (_, plays) => plays[0],
  deepest(position, plays) {
    const depth = (move: CardMove) => pile(position, pileOf(position, movedCard(move))).length;
    return plays.toSorted((a, b) => depth(b) - depth(a))[0];
  },
};

/** The cards that a simple player leaves. It draws only when no column can move. */
export function playOut(start: Position, player: GolfPlayer): number {
  let position = start;
  for (let moves = legalMoves(position); moves.length > 0; moves = legalMoves(position)) {
    const plays = moves.filter((move) => move !== "draw");
    position = play(position, CHOICES[player](position, plays) ?? "draw");
  }
  return score(position);
}

export interface ScoreSummary {
  readonly median: number;
  readonly mean: number;
  /** How many deals scored 0. */
  readonly cleared: number;
  /** How many deals had each score, from 0 to the worst. */
  readonly histogram: readonly number[];
}

/** Sums up one deal or more, from the number that had each score. */
export function summarizeScores(counts: readonly (number | undefined)[]): ScoreSummary {
  const histogram = Array.from(counts, (count) => count ?? 0);
  const deals = histogram.reduce((sum, count) => sum + count, 0);
  const scoreAt = (rank: number) => {
    let passed = 0;
    return histogram.findIndex((count) => {
      passed += count;
      return passed > rank;
    });
  };
  return {
    median: (scoreAt(Math.floor((deals - 1) / 2)) + scoreAt(Math.floor(deals / 2))) / 2,
    mean: histogram.reduce((sum, count, cards) => sum + count * cards, 0) / deals,
    cleared: histogram[0] ?? 0,
    histogram,
  };
}
