import { firstSize, type MemoryBudget, TABLE_GROWTH } from "../memory.ts";

const FEWEST_SLOTS = 4096;
const MOST_SLOTS = 2 ** 26;
const BYTES_PER_SLOT = 8;
const FULLEST = 0.8;
/** The most of the budget that the last array takes. The rest is for outgrown ones, and for the other tables. */
const SHARE = 0.4;

/** A set of 64-bit hashes that grows as it fills. A high half of 0 marks an empty slot, so is kept as 1. */
export class SeenHashes {
  /** Two numbers a slot: the high half, then the low. */
  private slots: Int32Array;
  private size = 0;

  constructor(private readonly memory: MemoryBudget) {
    const mostSlots = 2 ** Math.floor(Math.log2((memory.bytes * SHARE) / BYTES_PER_SLOT));
    this.slots = memory.take(
      2 * firstSize(Math.max(FEWEST_SLOTS, Math.min(mostSlots, MOST_SLOTS)), FEWEST_SLOTS),
    );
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
    this.slots = this.memory.take(old.length * TABLE_GROWTH);
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot] !== 0) this.insert(old[slot + 1] as number, old[slot] as number);
    }
  }
}
