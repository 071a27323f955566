import { rankOf } from "../../cards/card.ts";
import { type Move, moveOf } from "../../games/move.ts";
import { ranksPlayedOn } from "../../games/run/family.ts";
import type { Heights } from "./heights.ts";

/** What a sweep learned. Turn 0 is played on the tray card, and each later turn on a card from the stock. */
export interface Trail {
  readonly heights: Heights;
  readonly turnRanks: readonly number[];
  /** The turn in which these heights were first reached, or -1. */
  firstTurn(heights: number): number;
}

interface Run {
  readonly from: number;
  readonly moves: readonly Move[];
}

/** Works backwards to the heights from which one turn's cards lead to `end`. */
function runTo(trail: Trail, turn: number, end: number, nextRank?: number): Run | undefined {
  const goesOn = (rank: number, host: number) => ranksPlayedOn(trail.heights.rules, host).includes(rank);
  for (const { card, before } of trail.heights.lastPlayed(end)) {
    const rank = rankOf(card);
    const reached = trail.firstTurn(before);
    if (reached < 0 || reached > turn) continue;
    if (nextRank !== undefined && !goesOn(nextRank, rank)) continue;
    const canOpen = reached < turn || before === trail.heights.start;
    const opens = canOpen && goesOn(rank, trail.turnRanks[turn] as number);
    const run = opens ? { from: before, moves: [] } : runTo(trail, turn, before, rank);
    if (run) return { from: run.from, moves: [...run.moves, moveOf(card, "w")] };
  }
  return undefined;
}

/** The moves that reach `end`, with draws up to the start of turn `untilTurn`. */
export function lineTo(trail: Trail, end: number, untilTurn: number): Move[] {
  const turn = trail.firstTurn(end);
  const draws = Array<Move>(untilTurn - turn).fill("draw");
  if (end === trail.heights.start) return draws;
  const run = runTo(trail, turn, end) as Run;
  return [...lineTo(trail, run.from, turn), ...run.moves, ...draws];
}
