import type { MemoryBudget } from "../memory.ts";

const FIRST_SLOTS = 4096;
const FULLEST = 0.75;

/** A set of 64-bit hashes that grows as it fills. A high half of 0 marks an empty slot, so is kept as 1. */
export class SeenHashes {
  /** Two numbers a slot: the high half, then the low. */
  private slots: Int32Array;
  private size = 0;

  constructor(private readonly memory: MemoryBudget) {
    this.slots = memory.take(FIRST_SLOTS * 2);
  }

  /** Returns whether the hash is new. */
  add(low: number, high: number): boolean {
    if (!this.insert(low, high || 1)) return false;
    if (++this.size * 2 > this.slots.length * FULLEST) this.grow();
    return true;
  }

  private insert(low: number, high: number): boolean {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (low << 1) & mask;
    for (; slots[slot] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === high && slots[slot + 1] === low) return false;
    }
    slots[slot] = high;
    slots[slot + 1] = low;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = this.memory.take(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot] !== 0) this.insert(old[slot + 1] as number, old[slot] as number);
    }
  }
}
