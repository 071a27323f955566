import { type Frontier, type Prospect, WON } from "./model.ts";
import { NO_NODE, StateTable } from "./state-table.ts";

/** An easier game than the real one, so that a position lost here is lost there too. */
export interface Relaxation {
  /** Offers the one position of this game that stands for a position of the harder game. */
  offerRelaxed(high: number, low: number, time: number, frontier: Frontier): void;
  offerSuccessors(high: number, low: number, time: number, frontier: Frontier): void;
}

// A node's note is one of these, or the number of the last question that met it.
const HOPEFUL = -1;
const LOST = -2;

/** Answers whether positions can be won in a relaxation, depth first, and remembers the answers. */
export class Screen implements Frontier {
  private readonly game: Relaxation;
  private readonly coarser: Screen | undefined;
  private readonly table: StateTable;
  /** Nodes still to visit, and, negated, the visited ones that lead to them. */
  private readonly stack: number[] = [];
  private readonly met: number[] = [];
  private question = 0;
  private foundHope = false;

  /** A `coarser` screen, of a still easier game, is asked about each position first. */
  constructor(game: Relaxation, memoryBytes: number, coarser?: Screen) {
    this.game = game;
    this.coarser = coarser;
    // Half of the budget is left for the two lists.
    this.table = new StateTable(memoryBytes / 2, false);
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
    const node = stack.at(-1) as number;
    const high = table.high(node);
    const low = table.low(node);
    const time = table.time(node);
    const prospect = this.coarser?.ask(high, low, time);
    if (prospect === "busy") return;
    stack[stack.length - 1] = -node;
    if (prospect !== "lost") this.game.offerSuccessors(high, low, time, this);
    while (!this.foundHope && (stack.at(-1) ?? 0) < 0) stack.pop();
  }

  /** A win is known only for the nodes that led to it; a loss, for every node met. */
  private conclude(prospect: Prospect): Prospect {
    const { table, stack, met } = this;
    if (prospect === "lost") for (const node of met) table.setNote(node, LOST);
    for (const entry of stack) if (entry < 0) table.setNote(-entry, HOPEFUL);
    if (met.length > 0) {
      stack.length = 0;
      met.length = 0;
    }
    return prospect;
  }
}
