import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { lowestBit } from "../bits.ts";
import { offsetOf, Pages } from "../builders/pages.ts";
import type { MemoryBudget } from "../memory.ts";
import {
  COLUMN_COUNT,
  DRAW,
  drawsOf,
  LAYOUT_BYTES,
  layoutOf,
  movesOf,
  stepOf,
  writeAfter,
} from "./layout.ts";
import { WEIGHTS } from "./prices.ts";
import { RecentHashes } from "./recent.ts";
import { Shortlist } from "./shortlist.ts";
import { Survey } from "./survey.ts";

const HASHES_PER_SLOT = 64;
const FEWEST_HASHES = 1 << 14;
/** How many depths may bring no better position before the beam draws. */
const PATIENCE = 8;
const ALL_COLUMNS = (1 << COLUMN_COUNT) - 1;
/** The start has no record. */
const START = 0;

/** Layouts in numbered slots, each with the record of how it was reached and the number of moves that took. */
class Rack {
  readonly layouts: Uint8Array;
  readonly records: Int32Array;
  readonly moves: Int32Array;

  constructor(width: number, memory: MemoryBudget) {
    this.layouts = new Uint8Array(memory.take(((width + 1) * LAYOUT_BYTES) / 4).buffer);
    this.records = memory.take(width + 1);
    this.moves = memory.take(width + 1);
  }
}

/** `exhausted` is a proof: every position that can be reached was visited. */
export type Ending = "won" | "exhausted" | "gave-up";

/**
 * One pass of a beam search. It goes a move deeper at a time, with the most promising positions, until those stop
 * getting better. Then it draws from the best that it has met since the last draw, and goes on in the same way.
 */
export class SpiderBeam {
  private readonly draws: Uint8Array[];
  private readonly survey = new Survey();
  private readonly seen: RecentHashes;
  /** For each position visited, its parent's record and the step from there. */
  private readonly history: Pages;
  /** The steps being taken from `parents`, into `visited`. */
  private taking: Shortlist;
  private parents: Rack;
  private visited: Rack;
  /** The moves to take next, from `visited`. */
  private moves: Shortlist;
  /** The draws to take once the moves are done, from `beforeDraw`. */
  private drawing: Shortlist;
  private beforeDraw: Rack;
  private lastDealt: Uint8Array | undefined;
  private bestPrice = Infinity;
  private staleDepths = 0;
  private winner = START;

  constructor(
    private readonly start: Position,
    width: number,
    private readonly mergesOrders: boolean,
    memory: MemoryBudget,
  ) {
    const { crowding } = WEIGHTS;
    this.draws = drawsOf(start);
    this.seen = new RecentHashes(Math.max(FEWEST_HASHES, width * HASHES_PER_SLOT), memory);
    this.history = new Pages(2, memory);
    this.taking = new Shortlist(width, crowding, memory);
    this.moves = new Shortlist(width, crowding, memory);
    this.drawing = new Shortlist(width, crowding, memory);
    this.parents = new Rack(width, memory);
    this.visited = new Rack(width, memory);
    this.beforeDraw = new Rack(width, memory);
    this.beginStage();
    this.visited.layouts.set(layoutOf(start));
    this.expand(0, true);
  }

  /** Visits one more position. */
  advance(): Ending | undefined {
    if (this.taking.size === 0 && !this.goDeeper()) return this.isExhaustive ? "exhausted" : "gave-up";
    const { taking, parents, visited, history } = this;
    const slot = taking.take();
    const parent = taking.parents[slot] as number;
    const step = taking.steps[slot] as number;
    writeAfter(
      step,
      this.lastDealt,
      parents.layouts,
      parent * LAYOUT_BYTES,
      visited.layouts,
      slot * LAYOUT_BYTES,
    );
    const record = history.add();
    const page = history.pageOf(record);
    page[offsetOf(record)] = parents.records[parent] as number;
    page[offsetOf(record) + 1] = step;
    visited.records[slot] = record;
    visited.moves[slot] = (parents.moves[parent] as number) + 1;
    this.expand(slot, step === DRAW);
    if (this.survey.emptyColumns !== ALL_COLUMNS || this.draws.length > 0) return undefined;
    this.winner = record;
    return "won";
  }

  /** Once it has won. */
  line(): Move[] {
    const steps: number[] = [];
    for (let record = this.winner; record !== START; ) {
      const page = this.history.pageOf(record);
      steps.push(page[offsetOf(record) + 1] as number);
      record = page[offsetOf(record)] as number;
    }
    return movesOf(this.start, steps.reverse());
  }

  private get isExhaustive(): boolean {
    const { taking, moves, drawing, seen } = this;
    return !(taking.hasDropped || moves.hasDropped || drawing.hasDropped || seen.hasOverflowed);
  }

  private beginStage(): void {
    this.bestPrice = Infinity;
    this.survey.orderMask = this.draws.length === 0 && this.mergesOrders ? 0 : -1;
  }

  /** Says whether there is anything left to visit. */
  private goDeeper(): boolean {
    const { moves, drawing } = this;
    this.staleDepths = moves.best < this.bestPrice ? 0 : this.staleDepths + 1;
    this.bestPrice = Math.min(this.bestPrice, moves.best);
    this.taking.clear();
    if (moves.size > 0 && (this.isExhaustive || this.staleDepths < PATIENCE)) {
      [this.taking, this.moves] = [moves, this.taking];
      [this.parents, this.visited] = [this.visited, this.parents];
      return true;
    }
    if (drawing.size === 0) return false;
    moves.clear();
    [this.taking, this.drawing] = [drawing, this.taking];
    [this.parents, this.beforeDraw] = [this.beforeDraw, this.parents];
    this.lastDealt = this.draws.shift();
    this.seen.clear();
    this.beginStage();
    return true;
  }

  private expand(slot: number, isUnseen: boolean): void {
    const { survey, visited } = this;
    survey.read(visited.layouts, slot * LAYOUT_BYTES);
    if (isUnseen && !this.seen.add(survey.low, survey.high)) return;
    const spent = WEIGHTS.move * (visited.moves[slot] as number);
    const { emptyColumns } = survey;
    const spaces = survey.orderMask ? emptyColumns : emptyColumns & -emptyColumns;
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const rank = survey.topCard(from) >> 2;
      for (let count = survey.runLengths[from] as number; count > 0; count--) {
        let targets = ((survey.takers[rank + count - 1] as number) | spaces) & ~(1 << from);
        for (; targets !== 0; targets &= targets - 1)
          this.offerMove(slot, spent, from, lowestBit(targets), count);
      }
    }
    const dealt = this.draws[0];
    if (dealt && emptyColumns === 0) this.offerDraw(slot, spent, dealt);
  }

  private offerMove(slot: number, spent: number, from: number, to: number, count: number): void {
    const { survey, moves } = this;
    survey.priceMove(from, to, count);
    const price = spent + survey.nextPrice;
    if (!moves.wants(price, survey.nextKind)) return;
    survey.hashMove(from, to, count);
    if (!this.seen.add(survey.nextLow, survey.nextHigh)) return;
    const kept = moves.add(price, survey.nextKind);
    moves.parents[kept] = slot;
    moves.steps[kept] = stepOf(from, to, count);
  }

  private offerDraw(slot: number, spent: number, dealt: Uint8Array): void {
    const { survey, drawing, visited, beforeDraw } = this;
    survey.priceDraw(dealt);
    const price = spent + survey.nextPrice;
    if (!drawing.wants(price, survey.kind)) return;
    const kept = drawing.add(price, survey.kind);
    drawing.parents[kept] = kept;
    drawing.steps[kept] = DRAW;
    beforeDraw.layouts.set(
      visited.layouts.subarray(slot * LAYOUT_BYTES, (slot + 1) * LAYOUT_BYTES),
      kept * LAYOUT_BYTES,
    );
    beforeDraw.records[kept] = visited.records[slot] as number;
    beforeDraw.moves[kept] = visited.moves[slot] as number;
  }
}
