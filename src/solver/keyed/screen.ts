import type { MemoryBudget } from "../memory.ts";
import { type Frontier, type Prospect, WON } from "./model.ts";
import { NodeStack } from "./node-stack.ts";
import { NO_NODE, StateTable, TIME } from "./state-table.ts";

/** An easier game than the real one, so that a position lost here is lost there too. */
export interface Relaxation {
  /** Offers the one position of this game that stands for a position of the harder game. */
  offerRelaxed(high: number, low: number, time: number, frontier: Frontier): void;
  offerSuccessors(high: number, low: number, time: number, frontier: Frontier): void;
}

// A node's note is one of these, or the number of the last question that met it.
const HOPEFUL = -1;
const LOST = -2;

/** The rest of the memory is enough for both stacks to hold every node of a full table. */
const TABLE_SHARE = 1 / 2;

/** Answers whether positions can be won in a relaxation, depth first, and remembers the answers. */
export class Screen implements Frontier {
  private readonly game: Relaxation;
  private readonly coarser: Screen | undefined;
  private readonly table: StateTable;
  /** Nodes still to visit, and, negated, the visited ones that lead to them. */
  private readonly stack: NodeStack;
  private readonly met: NodeStack;
  private question = 0;
  private foundHope = false;

  /** A `coarser` screen, of a still easier game, is asked about each position first. */
  constructor(game: Relaxation, memory: MemoryBudget, coarser?: Screen) {
    this.game = game;
    this.coarser = coarser;
    this.table = new StateTable(memory.setAside(TABLE_SHARE), TIME);
    this.stack = new NodeStack(memory);
    this.met = new NodeStack(memory);
  }

  /** Visits one node at most. While the answer is `busy`, the same position must be asked about again. */
  ask(high: number, low: number, time: number): Prospect {
    if (this.stack.length > 0) {
      this.visitNext();
    } else {
      const prospect = this.coarser?.ask(high, low, time) ?? "hopeful";
      if (prospect !== "hopeful") return prospect;
      this.question++;
      this.foundHope = false;
      this.game.offerRelaxed(high, low, time, this);
    }
    if (this.foundHope) return this.conclude("hopeful");
    return this.stack.length > 0 ? "busy" : this.conclude("lost");
  }

  offer(high: number, low: number, time: number, grade: number): void {
    const { table } = this;
    const node = table.nodeFor(high, low, time);
    const note = table.note(node);
    // With no room to look further, nothing can be ruled out.
    if (grade === WON || node === NO_NODE || note === HOPEFUL) {
      this.foundHope = true;
    } else if (note !== LOST && note !== this.question) {
      table.setNote(node, this.question);
      this.stack.push(node);
      this.met.push(node);
    }
  }

  private visitNext(): void {
    const { table, stack } = this;
    const node = stack.last();
    const high = table.high(node);
    const low = table.low(node);
    const time = table.time(node);
    const prospect = this.coarser?.ask(high, low, time);
    if (prospect === "busy") return;
    stack.pop();
    stack.push(-node);
    if (prospect !== "lost") this.game.offerSuccessors(high, low, time, this);
    while (!this.foundHope && stack.last() < 0) stack.pop();
  }

  /** A win is known only for the nodes that led to it; a loss, for every node met. */
  private conclude(prospect: Prospect): Prospect {
    const { table, stack, met } = this;
    if (prospect === "lost") while (met.length > 0) table.setNote(met.pop(), LOST);
    met.clear();
    while (stack.length > 0) {
      const entry = stack.pop();
      if (entry < 0) table.setNote(-entry, HOPEFUL);
    }
    return prospect;
  }
}
