import type { MemoryBudget } from "../memory.ts";

/** Deeper positions share the last queue. */
const QUEUES = 120;
export const PRIORITIES = 256;
const FIRST_ENTRIES = 2048;

// The fields of an entry.
const NEXT = 0;
const PARENT = 1;
const TRANSFER = 2;
const FIELDS = 3;

/** Entry 0 is never used, so that a new array holds empty lists. */
const NO_ENTRY = 0;

/**
 * The positions found and not yet expanded, in a queue for each depth. The queues take turns, so an early
 * mistake cannot trap the search. In a queue the lowest priority leaves first, and the newest among equals.
 */
export class DepthQueues {
  size = 0;
  /** The position taken last, as a transfer from its parent. */
  parent = 0;
  transfer = 0;
  private depth = 0;
  private entries: Int32Array;
  /** The head of a list of entries, for each queue and priority. */
  private readonly newest: Int32Array;
  /** For each queue, a priority below which it has nothing. */
  private readonly lowest: Int32Array;
  private readonly waiting: Int32Array;
  private unused = FIELDS;
  private recycled = NO_ENTRY;
  private deepest = 0;

  constructor(private readonly memory: MemoryBudget) {
    this.entries = memory.take(FIRST_ENTRIES * FIELDS);
    this.newest = memory.take(QUEUES * PRIORITIES);
    this.lowest = memory.take(QUEUES).fill(PRIORITIES);
    this.waiting = memory.take(QUEUES);
  }

  /** Adds a position that is one step on from the position taken last. */
  add(parent: number, transfer: number, estimate: number): void {
    const entry = this.newEntry();
    const { entries, newest, lowest } = this;
    const queue = Math.min(this.depth + 1, QUEUES - 1);
    const priority = Math.max(0, Math.min(estimate, PRIORITIES - 1));
    const list = queue * PRIORITIES + priority;
    entries[entry + NEXT] = newest[list] as number;
    entries[entry + PARENT] = parent;
    entries[entry + TRANSFER] = transfer;
    newest[list] = entry;
    if (priority < (lowest[queue] as number)) lowest[queue] = priority;
    if (queue > this.deepest) this.deepest = queue;
    (this.waiting[queue] as number)++;
    this.size++;
  }

  /** Takes the next position, of which there must be one. */
  take(): void {
    const { entries, newest, lowest, waiting } = this;
    let queue = this.depth;
    do queue = queue < this.deepest ? queue + 1 : 0;
    while (waiting[queue] === 0);
    let list = queue * PRIORITIES + (lowest[queue] as number);
    while (newest[list] === NO_ENTRY) list++;
    lowest[queue] = list - queue * PRIORITIES;

    const entry = newest[list] as number;
    newest[list] = entries[entry + NEXT] as number;
    entries[entry + NEXT] = this.recycled;
    this.recycled = entry;
    (waiting[queue] as number)--;
    this.size--;
    this.depth = queue;
    this.parent = entries[entry + PARENT] as number;
    this.transfer = entries[entry + TRANSFER] as number;
  }

  private newEntry(): number {
    const { recycled, unused } = this;
    if (recycled !== NO_ENTRY) {
      this.recycled = this.entries[recycled + NEXT] as number;
      return recycled;
    }
    if (unused === this.entries.length) this.entries = this.memory.grown(this.entries);
    this.unused += FIELDS;
    return unused;
  }
}
