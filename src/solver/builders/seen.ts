const FIRST_SLOTS = 2048;
const FULLEST = 0.8;

/** A set of 64-bit hashes that grows as it fills. The hash 0 marks an empty slot, and is kept as 1. */
export class SeenHashes {
  private slots = new Int32Array(FIRST_SLOTS * 2);
  private size = 0;

  get bytes(): number {
    return this.slots.byteLength;
  }

  /** Makes room for `count` more hashes, unless that takes more than `spareBytes`. */
  reserve(count: number, spareBytes: number): boolean {
    const old = this.slots;
    if ((this.size + count) * 2 <= old.length * FULLEST) return true;
    if (old.byteLength * 2 > spareBytes) return false;
    this.slots = new Int32Array(old.length * 2);
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot] !== 0) this.add(old[slot + 1] as number, old[slot] as number);
    }
    return true;
  }

  /** Returns whether the hash is new. */
  add(low: number, high: number): boolean {
    const { slots } = this;
    const mask = slots.length - 1;
    const marked = high || 1;
    for (let slot = (low << 1) & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot] === marked && slots[slot + 1] === low) return false;
      if (slots[slot] !== 0) continue;
      slots[slot] = marked;
      slots[slot + 1] = low;
      this.size++;
      return true;
    }
  }
}
