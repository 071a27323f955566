import type { Move } from "../../games/move.ts";
import { type Outcome, type Search, type SearchOptions, UNKNOWN, UNWINNABLE } from "../search.ts";
import { NO_NODE, type State, StateTable } from "./state-table.ts";

/** The grade of a won position, and of no other. */
export const WON = 0;
const GRADES = 512;

export interface Frontier {
  /** Positions with lower grades are looked at sooner; among equals, the latest offered. */
  offer(high: number, low: number, time: number, grade: number): void;
}

/** A game whose positions fit in two words and a time. */
export interface Model {
  offerStart(frontier: Frontier): void;
  offerSuccessors(high: number, low: number, time: number, frontier: Frontier): void;
  /** The moves that lead from the start through these positions. */
  line(path: readonly State[]): Move[];
}

/** Grades decide only the order: every position offered is looked at before a game is called lost. */
export class BestFirstSearch implements Search, Frontier {
  nodes = 0;
  private readonly model: Model;
  private readonly table: StateTable;
  /** For each grade, the first of a chain of waiting nodes. */
  private readonly waiting = new Int32Array(GRADES);
  private bestGrade = GRADES;
  private current = NO_NODE;

  constructor(model: Model, { memoryBytes, without }: SearchOptions) {
    this.model = model;
    this.table = new StateTable(memoryBytes, !without.includes("earliest-turn"));
    model.offerStart(this);
  }

  offer(high: number, low: number, time: number, grade: number): void {
    const node = this.table.add(high, low, time, this.current);
    if (node === NO_NODE) return;
    const queue = Math.min(grade, GRADES - 1);
    this.table.setNext(node, this.waiting[queue] as number);
    this.waiting[queue] = node;
    if (queue < this.bestGrade) this.bestGrade = queue;
  }

  run(nodes: number): Outcome | undefined {
    const { model, table, waiting } = this;
    for (const limit = this.nodes + nodes; ; this.nodes++) {
      while (this.bestGrade < GRADES && waiting[this.bestGrade] === NO_NODE) this.bestGrade++;
      if (this.bestGrade === WON) {
        return { verdict: "winnable", moves: model.line(table.pathTo(waiting[WON] as number)) };
      }
      if (table.overflowed) return UNKNOWN;
      if (this.bestGrade === GRADES) return UNWINNABLE;
      if (this.nodes >= limit) return undefined;
      const node = this.take(this.bestGrade);
      model.offerSuccessors(table.high(node), table.low(node), table.time(node), this);
    }
  }

  private take(grade: number): number {
    this.current = this.waiting[grade] as number;
    this.waiting[grade] = this.table.next(this.current);
    return this.current;
  }
}
