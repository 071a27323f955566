import { firstSize, type MemoryBudget, TABLE_GROWTH } from "../memory.ts";

/** A position in packed form. Of two with the same key, the one with the earlier time can do all that the other can. */
export interface State {
  readonly high: number;
  readonly low: number;
  /** How far the stock has been turned, below 128. */
  readonly time: number;
}

export const NO_NODE = 0;

// The words of a node. Nodes are numbered from 1.
const HIGH = 0;
const LOW = 1;
const PARENT_AND_TIME = 2;
const NOTE = 3;
const WORDS = 4;

const TIME_BITS = 7;
export const TIME = (1 << TIME_BITS) - 1;

const NODES_PER_SLOT = 7 / 16;
/** A slot and its share of a node take 11 bytes. The rest covers the outgrown arrays. */
const BYTES_PER_SLOT = 15;
const FEWEST_SLOTS = 512;
/** Keeps a node's number within the bits beside its time. */
const MOST_SLOTS = 2 ** 25;
const SCALE = 2 ** -31;

/** From 0 up to 1. */
function hash(high: number, low: number): number {
  const mixed = Math.imul(high ^ (high >>> 15), 0x9e3779b1) + low;
  return (Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b) >>> 1) * SCALE;
}

/** Every position met so far. Whole keys are stored and compared, so two positions are never confused. */
export class StateTable {
  /** Set once a position has been turned away for lack of room. */
  overflowed = false;
  private readonly memory: MemoryBudget;
  private readonly keyedTime: number;
  private slots: Int32Array;
  private words: Int32Array;
  private count = 0;
  private readonly mostSlots: number;

  /**
   * The table plans for the whole of its budget, so nothing else may draw on it. An earlier time covers a later
   * one only if they agree in the bits of `keyedTime`.
   */
  constructor(memory: MemoryBudget, keyedTime: number) {
    this.memory = memory;
    this.keyedTime = keyedTime;
    this.mostSlots = Math.min(MOST_SLOTS, memory.bytes / BYTES_PER_SLOT);
    const size = firstSize(this.mostSlots, FEWEST_SLOTS);
    const nodes = Math.max(1, Math.floor(size * NODES_PER_SLOT));
    this.slots = memory.take(Math.floor(nodes / NODES_PER_SLOT));
    this.words = memory.take(nodes * WORDS);
  }

  /** The position's new node, or none if one as good is known. */
  add(high: number, low: number, time: number, parent: number): number {
    if ((this.count + 1) * WORDS === this.words.length && !this.grow()) return NO_NODE;
    const { slots, words } = this;
    const slot = this.slotFor(high, low, time);
    const known = slots[slot] as number;
    if (known !== NO_NODE && this.time(known) <= time) return NO_NODE;
    const node = ++this.count;
    slots[slot] = node;
    words[node * WORDS + HIGH] = high;
    words[node * WORDS + LOW] = low;
    words[node * WORDS + PARENT_AND_TIME] = (parent << TIME_BITS) | time;
    return node;
  }

  /** The node that stands for a position, added if it is new. None if there is no room for it. */
  nodeFor(high: number, low: number, time: number): number {
    return (this.slots[this.slotFor(high, low, time)] as number) || this.add(high, low, time, NO_NODE);
  }

  high(node: number): number {
    return this.words[node * WORDS + HIGH] as number;
  }

  low(node: number): number {
    return this.words[node * WORDS + LOW] as number;
  }

  time(node: number): number {
    return (this.words[node * WORDS + PARENT_AND_TIME] as number) & TIME;
  }

  /** A word for the table's user, 0 at first. */
  note(node: number): number {
    return this.words[node * WORDS + NOTE] as number;
  }

  setNote(node: number, note: number): void {
    this.words[node * WORDS + NOTE] = note;
  }

  /** The positions from the first one added to this one. */
  pathTo(last: number): State[] {
    const path: State[] = [];
    for (let node = last; node !== NO_NODE; ) {
      path.push({ high: this.high(node), low: this.low(node), time: this.time(node) });
      node = (this.words[node * WORDS + PARENT_AND_TIME] as number) >>> TIME_BITS;
    }
    return path.reverse();
  }

  private slotFor(high: number, low: number, time: number): number {
    const { slots } = this;
    for (let slot = (hash(high, low) * slots.length) | 0; ; slot = (slot || slots.length) - 1) {
      const node = slots[slot] as number;
      if (node === NO_NODE) return slot;
      if (this.high(node) !== high || this.low(node) !== low) continue;
      if (((this.time(node) ^ time) & this.keyedTime) === 0) return slot;
    }
  }

  private grow(): boolean {
    this.overflowed = this.slots.length * TABLE_GROWTH > this.mostSlots;
    if (this.overflowed) return false;
    this.words = this.memory.grown(this.words, TABLE_GROWTH);
    this.slots = this.memory.take(this.slots.length * TABLE_GROWTH);
    for (let node = 1; node <= this.count; node++) {
      this.slots[this.slotFor(this.high(node), this.low(node), this.time(node))] = node;
    }
    return true;
  }
}
