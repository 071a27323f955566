import { countBits } from "../bits.ts";
import { bitOf, LADDERS, ladderOf } from "./cards.ts";

/** A set of cards: a mask for each ladder. */
export class CardSet {
  first = 0;
  second = 0;

  on(ladder: number): number {
    return ladder === 0 ? this.first : this.second;
  }

  has(card: number): boolean {
    return (this.on(ladderOf(card)) & bitOf(card)) !== 0;
  }

  toggle(card: number): void {
    const inSecond = -ladderOf(card);
    this.first ^= bitOf(card) & ~inSecond;
    this.second ^= bitOf(card) & inSecond;
  }

  set(first: number, second: number): void {
    this.first = first;
    this.second = second;
  }

  /** Adds the pair of masks that a table holds in this row. */
  addRow(masks: Int32Array, row: number): void {
    this.first |= masks[row * LADDERS] as number;
    this.second |= masks[row * LADDERS + 1] as number;
  }

  size(): number {
    return countBits(this.first) + countBits(this.second);
  }
}
