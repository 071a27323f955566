import { rankOf } from "../../cards/card.ts";
import { type Position, pile } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { lowestBit } from "../bits.ts";
import { type Outcome, type Search, type SearchOptions, settled, UNKNOWN } from "../search.ts";
import { Heights } from "./heights.ts";
import { lineTo, type Trail } from "./line.ts";

/** An entry of `marks` holds the columns already played from those heights, and above them the first turn plus 1. */
const COLUMN_BITS = 7;
const PLAYED_COLUMNS = (1 << COLUMN_BITS) - 1;
const BYTES_PER_HEIGHTS = 6;

/** Sweeps the stock in order, growing the list of column heights that can be reached by each turn. */
class GolfSweep implements Search, Trail {
  nodes = 0;
  readonly heights: Heights;
  readonly turnRanks: readonly number[];
  private readonly playsOnce: boolean;
  private readonly marks: Uint16Array;
  private readonly reached: Int32Array;
  private reachedCount = 1;
  private turn = 0;
  /** How many entries of `reached` have still to be tried in this turn. */
  private waiting = 1;
  private best: number;

  constructor(heights: Heights, turnRanks: readonly number[], { without }: SearchOptions) {
    this.heights = heights;
    this.turnRanks = turnRanks;
    this.playsOnce = !without.includes("earliest-turn");
    this.marks = new Uint16Array(heights.start + 1);
    this.reached = new Int32Array(heights.start + 1);
    this.marks[heights.start] = 1 << COLUMN_BITS;
    this.reached[0] = heights.start;
    this.best = heights.start;
  }

  firstTurn(heights: number): number {
    return ((this.marks[heights] as number) >> COLUMN_BITS) - 1;
  }

  run(nodes: number): Outcome | undefined {
    const limit = this.nodes + nodes;
    while (this.best !== 0) {
      if (this.waiting === 0 && !this.draw()) break;
      if (this.nodes >= limit) return undefined;
      this.playFrom(this.reached[--this.waiting] as number, this.turnRanks[this.turn] as number);
    }
    const par = this.heights.cardsLeft(this.best);
    const moves = lineTo(this, this.best, this.turn);
    return { verdict: par === 0 ? "winnable" : "unwinnable", moves, par };
  }

  private draw(): boolean {
    if (this.turn === this.turnRanks.length - 1) return false;
    this.turn++;
    this.waiting = this.reachedCount;
    if (!this.playsOnce) this.marks.set(this.marks.map((mark) => mark & ~PLAYED_COLUMNS));
    return true;
  }

  private playFrom(from: number, trayRank: number): void {
    const { heights, marks } = this;
    const mark = marks[from] as number;
    let columns = heights.playable(from, trayRank) & ~mark;
    if (columns === 0) return;
    marks[from] = mark | columns;
    for (; columns !== 0; columns &= columns - 1) {
      const column = lowestBit(columns);
      const next = heights.afterPlaying(from, column);
      if (marks[next] === 0) this.reach(next);
      this.playFrom(next, heights.freeRank(from, column));
    }
  }

  private reach(heights: number): void {
    this.nodes++;
    this.marks[heights] = (this.turn + 1) << COLUMN_BITS;
    this.reached[this.reachedCount++] = heights;
    if (this.heights.cardsLeft(heights) < this.heights.cardsLeft(this.best)) this.best = heights;
  }
}

export function searchGolf(position: Position, options: SearchOptions): Search {
  const heights = new Heights(gameOf(position).columns.map((name) => pile(position, name)));
  if (heights.start * BYTES_PER_HEIGHTS > options.memoryBytes) return settled(UNKNOWN);
  const turnCards = [...pile(position, "w").slice(-1), ...pile(position, "s").toReversed()];
  return new GolfSweep(heights, turnCards.map(rankOf), options);
}
