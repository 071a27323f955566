import type { GameId } from "../../src/index.ts";
import {
  blackHoleSolver,
  fcSolveFreeCell,
  fcSolveSomerset,
  lonelybot,
  type Peer,
  solvitaire,
} from "./peers.ts";

export interface Rival {
  readonly peer: Peer;
  /** The target: the peer's time divided by ours is at least this. */
  readonly speedUp: number;
  /** Our median deal may take so many times the peer's, where that is more than the suite allows. */
  readonly medians?: number;
}

/** One game's deals, from deal 1, and its targets. */
export interface Suite {
  readonly deals: number;
  /** The time limit for a deal: ours, and Solvitaire's. */
  readonly seconds: number;
  readonly mostUndecided: number;
  readonly mostMeanMs?: number;
  readonly mostMedianMs?: number;
  readonly mostMedianMoves?: number;
  readonly rivals: readonly Rival[];
}

const openBuilder = (preset: string): Suite => ({
  deals: 300,
  seconds: 5,
  mostUndecided: 1,
  rivals: [{ peer: solvitaire(preset), speedUp: 5 }],
});

const klondike = (preset: string, draw: number): Suite => ({
  deals: 200,
  seconds: 4,
  mostUndecided: 1,
  mostMedianMs: 0.2,
  rivals: [
    { peer: solvitaire(preset), speedUp: 20 },
    { peer: lonelybot(draw), speedUp: 1, medians: 5 },
  ],
});

export const SUITES: Partial<Record<GameId, Suite>> = {
  somerset: {
    deals: 1000,
    seconds: 10,
    mostUndecided: 1,
    mostMedianMoves: 115,
    rivals: [
      { peer: fcSolveSomerset, speedUp: 2 },
      { peer: solvitaire("somerset"), speedUp: 8 },
    ],
  },
  morehead: { deals: 200, seconds: 5, mostUndecided: 1, rivals: [] },
  "king-albert": openBuilder("king-albert"),
  raglan: openBuilder("raglan"),
  freecell: {
    deals: 32_000,
    seconds: 10,
    mostUndecided: 0,
    rivals: [{ peer: fcSolveFreeCell, speedUp: 1 }],
  },
  klondike: klondike("klondike-deal-1", 1),
  "klondike-3": klondike("klondike", 3),
  golf: { deals: 1000, seconds: 10, mostUndecided: 0, rivals: [{ peer: blackHoleSolver, speedUp: 60 }] },
  tripeaks: { deals: 300, seconds: 10, mostUndecided: 0, mostMeanMs: 3, rivals: [] },
  pyramid: { deals: 200, seconds: 10, mostUndecided: 0, mostMeanMs: 50, rivals: [] },
};

/** Enough deals to meet the hardest, and too many for the peers. */
export const HARD_SUITES: Partial<Record<GameId, Suite>> = {
  somerset: { deals: 10_000, seconds: 10, mostUndecided: 0, rivals: [] },
  "king-albert": { deals: 10_000, seconds: 10, mostUndecided: 3, rivals: [] },
};
