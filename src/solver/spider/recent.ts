import type { MemoryBudget } from "../memory.ts";

const FULLEST = 0.7;

/** A set of 64-bit hashes that forgets them all when it is full. That can only make a search repeat itself. */
export class RecentHashes {
  hasOverflowed = false;
  /** Two numbers a slot: the high half, which is never 0, then the low. */
  private readonly slots: Int32Array;
  private size = 0;

  constructor(leastSlots: number, memory: MemoryBudget) {
    this.slots = memory.take(2 * 2 ** Math.ceil(Math.log2(leastSlots)));
  }

  /** Returns whether the hash is new. */
  add(low: number, high: number): boolean {
    const { slots } = this;
    const mask = slots.length - 1;
    const mark = high || 1;
    let slot = (low << 1) & mask;
    for (; slots[slot] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === mark && slots[slot + 1] === low) return false;
    }
    slots[slot] = mark;
    slots[slot + 1] = low;
    if (++this.size * 2 > slots.length * FULLEST) {
      this.hasOverflowed = true;
      this.clear();
    }
    return true;
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }
}
