import { KING } from "../../cards/card.ts";
import { mix } from "../bits.ts";
import { COLUMN_COUNT, FACE, LAYOUT_BYTES, RANK_STEP } from "./layout.ts";
import { pairOf, TABLE } from "./prices.ts";
import { spiderTables } from "./tables.ts";

/**
 * One layout, with sums for every height of every column, so that a step is priced and hashed without being made.
 * A level is a place in those sums: a column up to some height.
 */
export class Survey {
  price = 0;
  /** Equal for layouts with as many breaks in every column. */
  kind = 0;
  low = 0;
  high = 0;
  /** The same four for the step last looked at. */
  nextPrice = 0;
  nextKind = 0;
  nextLow = 0;
  nextHigh = 0;

  emptyColumns = 0;
  /** For each rank, a mask of the columns that a card of it fits on. */
  readonly takers = new Int32Array(KING + 1);
  readonly heights = new Int32Array(COLUMN_COUNT);
  readonly runLengths = new Int32Array(COLUMN_COUNT);
  /** All ones while it matters which column is which. */
  orderMask = -1;

  private readonly tops = new Int32Array(COLUMN_COUNT);
  private readonly cards = new Int32Array(LAYOUT_BYTES);
  private readonly prices = new Int32Array(LAYOUT_BYTES);
  private readonly breaks = new Int32Array(LAYOUT_BYTES);
  private readonly lows = new Int32Array(LAYOUT_BYTES);
  private readonly highs = new Int32Array(LAYOUT_BYTES);
  private readonly tables = spiderTables();

  read(layouts: Uint8Array, at: number): void {
    const { cards, prices, breaks, lows, highs, takers } = this;
    const { pairPrices, columnPrices, lowKeys, highKeys } = this.tables;
    this.price = this.kind = this.low = this.high = this.emptyColumns = 0;
    for (let rank = 0; rank < KING; rank++) takers[rank] = 0;
    for (let column = 0, index = COLUMN_COUNT, level = 0; column < COLUMN_COUNT; column++, level++) {
      let parent = TABLE;
      let price = 0;
      let count = 0;
      let low = 0;
      let high = 0;
      let height = 0;
      let run = 0;
      cards[level] = TABLE;
      prices[level] = breaks[level] = lows[level] = highs[level] = 0;
      for (const end = layouts[at + column] as number; index < end; index++) {
        const card = layouts[at + index] as number;
        const pair = pairPrices[pairOf(parent, card)] as number;
        const key = pairOf(height++, card);
        run = card + RANK_STEP === parent ? run + 1 : 1;
        parent = card & FACE;
        cards[++level] = parent;
        prices[level] = price += pair >> 1;
        breaks[level] = count += pair & 1;
        lows[level] = low ^= lowKeys[key] as number;
        highs[level] = high ^= highKeys[key] as number;
      }
      this.tops[column] = level;
      this.heights[column] = height;
      this.runLengths[column] = run;
      if (height === 0) this.emptyColumns |= 1 << column;
      else if (parent >= RANK_STEP) (takers[(parent >> 2) - 1] as number) |= 1 << column;
      this.price += price + (columnPrices[count] as number);
      this.kind = (this.kind + this.kindOf(column, count)) | 0;
      this.low = (this.low + this.placed(column, low)) | 0;
      this.high = (this.high + this.placed(column, high)) | 0;
    }
  }

  topCard(column: number): number {
    return this.cards[this.tops[column] as number] as number;
  }

  /** Sets `nextPrice` and `nextKind`. */
  priceMove(from: number, to: number, count: number): void {
    this.nextPrice = this.price;
    this.nextKind = this.kind;
    const left = (this.tops[from] as number) - count;
    this.reprice(from, left, 0);
    this.priceArrival(to, this.cards[left + 1] as number, count);
  }

  priceDraw(dealt: Uint8Array): void {
    this.nextPrice = this.price;
    this.nextKind = this.kind;
    for (let column = 0; column < COLUMN_COUNT; column++)
      this.priceArrival(column, dealt[column] as number, 1);
  }

  /** Sets `nextLow` and `nextHigh`. */
  hashMove(from: number, to: number, count: number): void {
    const { lows, highs } = this;
    const { lowKeys, highKeys } = this.tables;
    this.nextLow = this.low;
    this.nextHigh = this.high;
    const left = (this.tops[from] as number) - count;
    this.rehash(from, lows[left] as number, highs[left] as number);
    const head = this.cards[left + 1] as number;
    const finished = this.finishedBy(to, head, count);
    const level = (this.tops[to] as number) - Math.max(0, finished);
    let low = lows[level] as number;
    let high = highs[level] as number;
    for (let index = 0; finished < 0 && index < count; index++) {
      const key = pairOf((this.heights[to] as number) + index, head - RANK_STEP * index);
      low ^= lowKeys[key] as number;
      high ^= highKeys[key] as number;
    }
    this.rehash(to, low, high);
  }

  /** How many of a column's cards leave the table with a run that arrives, or -1 if that run stays. */
  private finishedBy(column: number, head: number, count: number): number {
    const joined = this.topCard(column) === head + RANK_STEP ? (this.runLengths[column] as number) : 0;
    return joined + count === KING ? joined : -1;
  }

  private priceArrival(column: number, head: number, count: number): void {
    const top = this.tops[column] as number;
    const finished = this.finishedBy(column, head, count);
    if (finished >= 0) this.reprice(column, top - finished, 0);
    else this.reprice(column, top, this.tables.pairPrices[pairOf(this.cards[top] as number, head)] as number);
  }

  /** For a column that is cut down to a level, and then gains a pair. */
  private reprice(column: number, level: number, pair: number): void {
    const { prices, breaks } = this;
    const { columnPrices } = this.tables;
    const top = this.tops[column] as number;
    const before = breaks[top] as number;
    const after = (breaks[level] as number) + (pair & 1);
    this.nextPrice += (prices[level] as number) + (pair >> 1) - (prices[top] as number);
    if (after === before) return;
    this.nextPrice += (columnPrices[after] as number) - (columnPrices[before] as number);
    this.nextKind = (this.nextKind + this.kindOf(column, after) - this.kindOf(column, before)) | 0;
  }

  private rehash(column: number, low: number, high: number): void {
    const top = this.tops[column] as number;
    this.nextLow =
      (this.nextLow + this.placed(column, low) - this.placed(column, this.lows[top] as number)) | 0;
    this.nextHigh =
      (this.nextHigh + this.placed(column, high) - this.placed(column, this.highs[top] as number)) | 0;
  }

  private kindOf(column: number, breaks: number): number {
    return this.tables.kindKeys[pairOf(column, breaks)] as number;
  }

  private placed(column: number, hash: number): number {
    return mix(hash ^ ((this.tables.columnKeys[column] as number) & this.orderMask));
  }
}
