/** The packed positions that a sweep has met, numbered from 0. Whole keys are compared, so none is confused. */
export class Reached {
  count = 0;
  /** Set once a position has been turned away, after which the sweep proves nothing. */
  overflowed = false;
  private readonly keys: Int32Array;
  /** Each holds a position's number plus one, or 0. */
  private readonly slots: Int32Array;

  constructor(
    private readonly words: number,
    private readonly most: number,
  ) {
    this.keys = new Int32Array(words * most);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(most * 1.5)));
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
