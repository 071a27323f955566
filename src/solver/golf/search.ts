import { rankOf } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import { type Position, pile } from "../../games/position.ts";
import type { RunGame, RunRules } from "../../games/run/family.ts";
import { anything, dealingUpTo, type Handled, only } from "../handling.ts";
import type { Outcome, Search, SearchOptions } from "../search.ts";
import { Heights } from "./heights.ts";
import { lineTo } from "./line.ts";
import { Sweep } from "./sweep.ts";

export const GOLF_HANDLES: Handled<RunRules> = {
  rows: dealingUpTo(7, 5),
  wraps: anything,
  kingsStop: anything,
  overlaps: (overlaps) => Object.keys(overlaps).length === 0,
  stockFaceUp: anything,
  hasPar: only(true),
};

/** Narrow passes find a good score cheaply, so that the exhaustive one has little left to look at. */
const PASS_WIDTHS = [30, 500];
const EVERYTHING = 2 ** 30;

class GolfSearch implements Search {
  private readonly sweep: Sweep;
  private passes = 0;
  private par = Infinity;
  private moves: Move[] = [];

  constructor(
    sweep: Sweep,
    private readonly isBare: boolean,
  ) {
    this.sweep = sweep;
    this.beginPass();
  }

  get nodes(): number {
    return this.sweep.nodes;
  }

  advance(): Outcome | undefined {
    const { sweep } = this;
    if (!sweep.advance()) return undefined;
    if (sweep.bestScore < this.par && !this.isBare) this.keepLine();
    this.par = sweep.bestScore;
    const { par, moves } = this;
    if (par === 0) return { verdict: "winnable", moves, par };
    if (sweep.exhaustive) return { verdict: "unwinnable", moves, par };
    this.beginPass();
    return undefined;
  }

  private beginPass(): void {
    this.sweep.begin(PASS_WIDTHS[this.passes++] ?? EVERYTHING);
  }

  /** A deal that is not cleared ends only when the stock is empty. */
  private keepLine(): void {
    const { sweep } = this;
    const lastTurn = sweep.bestScore === 0 ? sweep.firstTurn(sweep.bestHeights) : sweep.turnRanks.length - 1;
    this.moves = lineTo(sweep, sweep.bestHeights, lastTurn);
  }
}

export function searchGolf(game: RunGame, position: Position, options: SearchOptions): Search {
  const heights = new Heights(
    game.columns.map((name) => pile(position, name)),
    game.rules,
  );
  const turnCards = [...pile(position, "w").slice(-1), ...pile(position, "s").toReversed()];
  return new GolfSearch(new Sweep(heights, turnCards.map(rankOf), options), options.isBare ?? false);
}
