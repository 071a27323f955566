/** The packed positions that a sweep has met, numbered from 0. Whole keys are compared, so none is confused. */
export class Reached {
  count = 0;
  /** Set once a position has been turned away, after which the sweep proves nothing. */
  overflowed = false;
  private readonly keys: Int32Array;
  /** Each holds a position's number plus one, or 0, and above that some bits of its hash, which spare most looks at a key. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(
    private readonly words: number,
    private readonly most: number,
  ) {
    this.keys = new Int32Array(words * most);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(most * 1.5)));
    this.mask = this.slots.length - 1;
  }

  /**
   * The position's number, which is new if it has not been met. Nothing if there is no room for it.
   * A sweep that can keep a `hash` up to date may give that, but then always must.
   */
  add(key: Int32Array, hash = hashOf(key)): number | undefined {
    const { slots, words, mask } = this;
    const tag = hash & ~mask;
    let slot = hash & mask;
    for (let held = slots[slot] as number; held !== 0; held = slots[slot] as number) {
      if ((held & ~mask) === tag && this.matches((held & mask) - 1, key)) return (held & mask) - 1;
      slot = (slot + 1) & mask;
    }
    if (this.count === this.most) {
      this.overflowed = true;
      return undefined;
    }
    for (let word = 0; word < words; word++) this.keys[this.count * words + word] = key[word] as number;
    slots[slot] = tag | ++this.count;
    return this.count - 1;
  }

  read(index: number, into: Int32Array): void {
    const { keys, words } = this;
    for (let word = 0; word < words; word++) into[word] = keys[index * words + word] as number;
  }

  private matches(index: number, key: Int32Array): boolean {
    const { keys, words } = this;
    for (let word = 0; word < words; word++) if (keys[index * words + word] !== key[word]) return false;
    return true;
  }
}

export function scrambled(word: number): number {
  const mixed = Math.imul(word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashOf(key: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < key.length; word++) hash = scrambled(hash ^ (key[word] as number));
  return hash;
}
