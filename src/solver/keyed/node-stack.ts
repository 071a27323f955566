import type { MemoryBudget } from "../memory.ts";
import { NO_NODE } from "./state-table.ts";

const FIRST_LENGTH = 16;

/** A stack that grows within a budget. A plain array that finds no room ends the whole process. */
export class NodeStack {
  length = 0;
  private entries: Int32Array;

  constructor(private readonly memory: MemoryBudget) {
    this.entries = memory.take(FIRST_LENGTH);
  }

  last(): number {
    return this.length > 0 ? (this.entries[this.length - 1] as number) : NO_NODE;
  }

  push(entry: number): void {
    if (this.length === this.entries.length) this.entries = this.memory.grown(this.entries);
    this.entries[this.length++] = entry;
  }

  pop(): number {
    return this.entries[--this.length] as number;
  }

  clear(): void {
    this.length = 0;
  }
}
