import { lowestBit } from "../bits.ts";
import type { MemoryBudget } from "../memory.ts";
import type { SearchOptions } from "../search.ts";
import { evenTally, oddHostsUnder, oddTally, stranded } from "./bound.ts";
import type { Heights } from "./heights.ts";
import type { Trail } from "./line.ts";

/** A mark holds the columns already played from a set of heights, and above them its first turn plus 1. */
const COLUMN_BITS = 7;
const PLAYED_COLUMNS = (1 << COLUMN_BITS) - 1;

/** An entry of the list holds a set of heights, and below it a grade: lower is more promising. */
const GRADE_BITS = 8;
const WORST_GRADE = (1 << GRADE_BITS) - 1;
const DROPPED = -1;
const STRANDED_WEIGHT = 5;

const FIRST_ENTRIES = 4096;

/** Goes through the stock in order, keeping a list of the column heights that can be reached by each turn. */
export class Sweep implements Trail {
  nodes = 0;
  readonly heights: Heights;
  readonly turnRanks: readonly number[];
  /** The lowest score that any pass has reached, and the heights that give it. */
  bestScore: number;
  bestHeights: number;
  /** Whether this pass has kept every set of heights that might do better. */
  exhaustive = true;
  private readonly playsOnce: boolean;
  private readonly bounded: boolean;
  private readonly wraps: boolean;
  private readonly oddHosts: number;
  private readonly memory: MemoryBudget;
  private readonly marks: Uint16Array;
  private readonly gradeCounts = new Int32Array(WORST_GRADE + 1);
  private list: Int32Array;
  private listed = 0;
  /** How many entries of the list have still to be tried in this turn. */
  private waiting = 0;
  private turn = 0;
  private width = 0;
  /** Tallies of the tray card and the stock. */
  private oddToCome = 0;
  private evenToCome = 0;

  constructor(heights: Heights, turnRanks: readonly number[], { memory, without }: SearchOptions) {
    this.heights = heights;
    this.turnRanks = turnRanks;
    this.playsOnce = !without.includes("earliest-turn");
    this.bounded = !without.includes("stranded-cards");
    this.wraps = heights.rules.wraps;
    this.oddHosts = oddHostsUnder(heights.rules);
    this.memory = memory;
    this.marks = new Uint16Array(memory.take((heights.start >> 1) + 1).buffer);
    this.list = memory.take(FIRST_ENTRIES);
    this.bestHeights = heights.start;
    this.bestScore = heights.cardsLeft(heights.start);
  }

  /** Starts a pass that carries at most `width` sets of heights from one turn to the next. */
  begin(width: number): void {
    this.width = width;
    this.exhaustive = true;
    this.turn = 0;
    this.oddToCome = this.turnRanks.reduce((tally, rank) => tally + oddTally(rank), 0);
    this.evenToCome = this.turnRanks.reduce((tally, rank) => tally + evenTally(rank), 0);
    this.marks.fill(0)[this.heights.start] = 1 << COLUMN_BITS;
    this.list[0] = this.heights.start << GRADE_BITS;
    this.listed = 1;
    this.waiting = 1;
  }

  /** Goes on until it has reached a new set of heights. Says whether the pass is over. */
  advance(): boolean {
    const { nodes } = this;
    while (this.bestScore > 0) {
      if (this.waiting === 0) {
        if (this.turn === this.turnRanks.length - 1) break;
        this.draw();
      } else if (this.nodes > nodes) {
        return false;
      } else {
        this.tryEntry(--this.waiting);
      }
    }
    return true;
  }

  firstTurn(heights: number): number {
    return ((this.marks[heights] as number) >> COLUMN_BITS) - 1;
  }

  /** Most entries have no new play in a turn, and so need no floor worked out. */
  private tryEntry(index: number): void {
    const from = (this.list[index] as number) >> GRADE_BITS;
    const trayRank = this.turnRanks[this.turn] as number;
    if ((this.heights.playable(from, trayRank) & ~(this.marks[from] as number)) === 0) return;
    if (this.floorOf(from) < this.bestScore) this.playFrom(from, trayRank);
    else this.list[index] = DROPPED;
  }

  private floorOf(set: number): number {
    const { heights } = this;
    if (!this.bounded) return 0;
    const odd = heights.oddRanks(set);
    const even = heights.evenRanks(set);
    return stranded(odd, even, (odd + this.oddToCome) & this.oddHosts, even + this.evenToCome, this.wraps);
  }

  private playFrom(from: number, trayRank: number): void {
    const { heights, marks } = this;
    let columns = heights.playable(from, trayRank);
    if (columns === 0) return;
    const mark = marks[from] as number;
    marks[from] = mark | columns;
    for (columns &= ~mark; columns !== 0; columns &= columns - 1) {
      const column = lowestBit(columns);
      const next = heights.afterPlaying(from, column);
      if (marks[next] === 0) this.reach(next);
      this.playFrom(next, heights.freeRank(from, column));
    }
  }

  private reach(heights: number): void {
    this.nodes++;
    this.marks[heights] = (this.turn + 1) << COLUMN_BITS;
    if (this.listed === this.list.length) this.list = this.memory.grown(this.list);
    this.list[this.listed++] = heights << GRADE_BITS;
    const score = this.heights.cardsLeft(heights);
    if (score < this.bestScore) {
      this.bestScore = score;
      this.bestHeights = heights;
    }
  }

  private draw(): void {
    const spent = this.turnRanks[this.turn++] as number;
    this.oddToCome -= oddTally(spent);
    this.evenToCome -= evenTally(spent);
    if (!this.playsOnce) this.forgetPlays();
    this.closeGaps();
    if (this.listed > this.width) this.gradeAll();
    if (this.listed > this.width) this.keepMostPromising();
    this.waiting = this.listed;
  }

  private forgetPlays(): void {
    const { marks } = this;
    for (let heights = 0; heights < marks.length; heights++) (marks[heights] as number) &= ~PLAYED_COLUMNS;
  }

  private closeGaps(): void {
    const { list, listed } = this;
    let kept = 0;
    for (let index = 0; index < listed; index++) {
      list[kept] = list[index] as number;
      kept += Number(list[index] !== DROPPED);
    }
    this.listed = kept;
  }

  /** Drops the heights that cannot beat the best score, and grades the others. */
  private gradeAll(): void {
    const { heights, list, listed, bestScore } = this;
    let kept = 0;
    for (let index = 0; index < listed; index++) {
      const set = (list[index] as number) >> GRADE_BITS;
      const floor = this.floorOf(set);
      list[kept] = (set << GRADE_BITS) | (heights.cardsLeft(set) + STRANDED_WEIGHT * floor);
      kept += Number(floor < bestScore);
    }
    this.listed = kept;
  }

  private keepMostPromising(): void {
    const { list, listed, gradeCounts } = this;
    gradeCounts.fill(0);
    for (let index = 0; index < listed; index++) {
      const grade = (list[index] as number) & WORST_GRADE;
      gradeCounts[grade] = (gradeCounts[grade] as number) + 1;
    }
    let lastGrade = 0;
    let room = this.width;
    while ((gradeCounts[lastGrade] as number) < room) room -= gradeCounts[lastGrade++] as number;
    let kept = 0;
    for (let index = 0; index < listed; index++) {
      const entry = list[index] as number;
      const grade = entry & WORST_GRADE;
      if (grade < lastGrade || (grade === lastGrade && room-- > 0)) list[kept++] = entry;
    }
    this.listed = kept;
    this.exhaustive = false;
  }
}
