import type { MemoryBudget } from "../memory.ts";

/** Prices from here up count as equal. */
const PRICES = 1 << 13;
const NONE = 0;
const KINDS_PER_SLOT = 8;

/**
 * The cheapest so many of the things offered.
 * Each has a slot, numbered from 1, in which its owner notes a parent and a step.
 * A thing costs more for each of its kind that came before, so that near copies of the best do not crowd out the rest.
 */
export class Shortlist {
  size = 0;
  hasDropped = false;
  readonly parents: Int32Array;
  readonly steps: Int32Array;
  /** By price, the first slot of a chain. */
  private readonly firsts: Int32Array;
  private readonly nexts: Int32Array;
  private readonly kinds: Int32Array;
  private lowest = PRICES;
  private highest = 0;

  constructor(
    private readonly room: number,
    private readonly crowding: number,
    memory: MemoryBudget,
  ) {
    this.parents = memory.take(room + 1);
    this.steps = memory.take(room + 1);
    this.nexts = memory.take(room + 1);
    this.firsts = memory.take(PRICES);
    this.kinds = memory.take(2 ** Math.ceil(Math.log2(room * KINDS_PER_SLOT)));
  }

  /** The least price on the list. */
  get best(): number {
    return this.lowest;
  }

  wants(price: number, kind: number): boolean {
    if (this.size < this.room || this.charged(price, kind) < this.highest) return true;
    this.hasDropped = true;
    return false;
  }

  /** Takes what it `wants`, in place of the dearest if it is full. Returns the slot. */
  add(price: number, kind: number): number {
    const { firsts, kinds } = this;
    const charged = this.charged(price, kind);
    (kinds[kind & (kinds.length - 1)] as number)++;
    const isFull = this.size === this.room;
    const slot = isFull ? this.unlink(this.highest) : ++this.size;
    this.hasDropped ||= isFull;
    this.nexts[slot] = firsts[charged] as number;
    firsts[charged] = slot;
    if (charged < this.lowest) this.lowest = charged;
    if (charged > this.highest) this.highest = charged;
    while (firsts[this.highest] === NONE) this.highest--;
    return slot;
  }

  /** Gives up the cheapest slot. Nothing may be added until all have been taken and the list is cleared. */
  take(): number {
    while (this.firsts[this.lowest] === NONE) this.lowest++;
    this.size--;
    return this.unlink(this.lowest);
  }

  clear(): void {
    this.firsts.fill(NONE, this.lowest, this.highest + 1);
    this.kinds.fill(0);
    this.size = this.highest = 0;
    this.lowest = PRICES;
  }

  private charged(price: number, kind: number): number {
    const { kinds } = this;
    return Math.min(
      PRICES - 1,
      price + ((this.crowding * (kinds[kind & (kinds.length - 1)] as number)) >> 2),
    );
  }

  private unlink(price: number): number {
    const slot = this.firsts[price] as number;
    this.firsts[price] = this.nexts[slot] as number;
    return slot;
  }
}
