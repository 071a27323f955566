/** Most sweeps are small, so the table of keys starts with no more words than this. */
const FIRST_WORDS = 2 ** 19;
/** A power of two. */
const GROWTH = 4;

/** The packed positions that a sweep has met, numbered from 0. Whole keys are compared, so none is confused. */
export class Reached {
  count = 0;
  /** Set once a position has been turned away, after which the sweep proves nothing. */
  overflowed = false;
  private keys: Int32Array;
  /** Each holds a position's number plus one, or 0. There are two for each key that there is room for. */
  private slots: Int32Array;

  constructor(
    private readonly words: number,
    private readonly most: number,
  ) {
    const room = 2 ** Math.min(Math.ceil(Math.log2(most)), Math.floor(Math.log2(FIRST_WORDS / words)));
    this.keys = new Int32Array(words * room);
    this.slots = new Int32Array(2 * room);
  }

  /** The position's number, which is new if it has not been met. Nothing if there is no room for it. */
  add(key: Int32Array): number | undefined {
    const { slots, words } = this;
    const slot = this.slotOf(key);
    if (slots[slot] !== 0) return (slots[slot] as number) - 1;
    if (this.count === this.most) {
      this.overflowed = true;
      return undefined;
    }
    for (let word = 0; word < words; word++) this.keys[this.count * words + word] = key[word] as number;
    slots[slot] = ++this.count;
    if (2 * this.count === slots.length && this.count < this.most) this.grow();
    return this.count - 1;
  }

  /** Nothing if the position has not been met. */
  numberOf(key: Int32Array): number | undefined {
    const held = this.slots[this.slotOf(key)] as number;
    return held === 0 ? undefined : held - 1;
  }

  read(index: number, into: Int32Array): void {
    const { keys, words } = this;
    for (let word = 0; word < words; word++) into[word] = keys[index * words + word] as number;
  }

  private grow(): void {
    const { keys, words } = this;
    this.keys = new Int32Array(keys.length * GROWTH);
    this.keys.set(keys);
    this.slots = new Int32Array(this.slots.length * GROWTH);
    const key = new Int32Array(words);
    for (let index = 0; index < this.count; index++) {
      this.read(index, key);
      this.slots[this.slotOf(key)] = index + 1;
    }
  }

  /** Where a position is, or else where it would go. */
  private slotOf(key: Int32Array): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = hash(key) & mask;
    while (slots[slot] !== 0 && !this.matches((slots[slot] as number) - 1, key)) slot = (slot + 1) & mask;
    return slot;
  }

  private matches(index: number, key: Int32Array): boolean {
    const { keys, words } = this;
    for (let word = 0; word < words; word++) if (keys[index * words + word] !== key[word]) return false;
    return true;
  }
}

function hash(key: Int32Array): number {
  let mixed = 0;
  for (let word = 0; word < key.length; word++) {
    mixed = Math.imul(mixed ^ (key[word] as number), 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
