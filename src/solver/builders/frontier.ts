const PRIORITIES = 1024;
const FIRST_CAPACITY = 1024;

// The fields of a node.
const PARENT = 0;
const DEPTH_AND_STEP = 1;
const NEXT_WAITING = 2;
const FIELDS = 3;

const STEP_BITS = 12;

/** Node 0 stands for no node, so a new array is empty without being filled. */
export const NO_NODE = 0;

/**
 * Every position found, as a tree of steps, and a queue of those not yet expanded.
 * The lowest priority leaves first, and the newest among equals.
 */
export class Frontier {
  private nodes = new Int32Array(FIRST_CAPACITY * FIELDS);
  private size = 1;
  private readonly newest = new Int32Array(PRIORITIES);
  private lowest = PRIORITIES;

  get bytes(): number {
    return this.nodes.byteLength + this.newest.byteLength;
  }

  /** Makes room for `count` more nodes, unless that takes more than `spareBytes`. */
  reserve(count: number, spareBytes: number): boolean {
    const needed = (this.size + count) * FIELDS;
    if (needed <= this.nodes.length) return true;
    const length = Math.min(this.nodes.length * 2, Math.floor(spareBytes / Int32Array.BYTES_PER_ELEMENT));
    if (length < needed) return false;
    const grown = new Int32Array(length);
    grown.set(this.nodes);
    this.nodes = grown;
    return true;
  }

  add(parent: number, step: number, priority: number): void {
    const bucket = Math.max(0, Math.min(priority, PRIORITIES - 1));
    const node = this.size++;
    this.nodes[node * FIELDS + PARENT] = parent;
    this.nodes[node * FIELDS + DEPTH_AND_STEP] = ((this.depth(parent) + 1) << STEP_BITS) | step;
    this.nodes[node * FIELDS + NEXT_WAITING] = this.newest[bucket] as number;
    this.newest[bucket] = node;
    if (bucket < this.lowest) this.lowest = bucket;
  }

  take(): number {
    while (this.lowest < PRIORITIES && this.newest[this.lowest] === NO_NODE) this.lowest++;
    if (this.lowest === PRIORITIES) return NO_NODE;
    const node = this.newest[this.lowest] as number;
    this.newest[this.lowest] = this.nodes[node * FIELDS + NEXT_WAITING] as number;
    return node;
  }

  parent(node: number): number {
    return this.nodes[node * FIELDS + PARENT] as number;
  }

  /** The root's is 1. */
  depth(node: number): number {
    return (this.nodes[node * FIELDS + DEPTH_AND_STEP] as number) >>> STEP_BITS;
  }

  step(node: number): number {
    return (this.nodes[node * FIELDS + DEPTH_AND_STEP] as number) & ((1 << STEP_BITS) - 1);
  }
}
