import type { MemoryBudget } from "../memory.ts";
import type { Board } from "./board.ts";

/** Deeper positions share the last queue. */
const QUEUES = 120;
export const PRIORITIES = 256;
const FIRST_ENTRIES = 1024;

// The fields of an entry.
const NEXT = 0;
const NODE = 1;
const PILES = 2;

/** Entry 0 is never used, so that a new array holds empty lists. */
const NO_ENTRY = 0;

/**
 * The positions found and not yet expanded, in a queue for each depth. The queues take turns, so an early
 * mistake cannot trap the search. In a queue the lowest priority leaves first, and the newest among equals.
 */
export class DepthQueues {
  size = 0;
  /** The depth of the position taken last. */
  depth = -1;
  private entries: Int32Array;
  /** The head of a list of entries, for each queue and priority. */
  private readonly newest: Int32Array;
  /** For each queue, a priority below which it has nothing. */
  private readonly lowest: Int32Array;
  private readonly waiting: Int32Array;
  private readonly entryLength: number;
  private unused: number;
  private recycled = NO_ENTRY;
  private deepest = 0;

  constructor(
    private readonly board: Board,
    private readonly memory: MemoryBudget,
  ) {
    this.entryLength = PILES + board.piles.length;
    this.unused = this.entryLength;
    this.entries = memory.take(FIRST_ENTRIES * this.entryLength);
    this.newest = memory.take(QUEUES * PRIORITIES);
    this.lowest = memory.take(QUEUES).fill(PRIORITIES);
    this.waiting = memory.take(QUEUES);
  }

  /** Saves the board's position, which is one move on from the position taken last. */
  add(node: number, estimate: number): void {
    const entry = this.newEntry();
    const { entries, newest, lowest } = this;
    const { piles } = this.board;
    entries[entry + NODE] = node;
    for (let pile = 0; pile < piles.length; pile++) entries[entry + PILES + pile] = piles[pile] as number;

    const queue = Math.min(this.depth + 1, QUEUES - 1);
    const priority = Math.max(0, Math.min(estimate, PRIORITIES - 1));
    const list = queue * PRIORITIES + priority;
    entries[entry + NEXT] = newest[list] as number;
    newest[list] = entry;
    if (priority < (lowest[queue] as number)) lowest[queue] = priority;
    if (queue > this.deepest) this.deepest = queue;
    (this.waiting[queue] as number)++;
    this.size++;
  }

  /** Sets the board to the next position, of which there must be one, and returns its node. */
  take(): number {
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
    this.board.load(entries, entry + PILES);
    return entries[entry + NODE] as number;
  }

  private newEntry(): number {
    const { recycled, unused } = this;
    if (recycled !== NO_ENTRY) {
      this.recycled = this.entries[recycled + NEXT] as number;
      return recycled;
    }
    if (unused === this.entries.length) this.entries = this.memory.grown(this.entries);
    this.unused += this.entryLength;
    return unused;
  }
}
