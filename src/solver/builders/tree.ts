import type { MemoryBudget } from "../memory.ts";

const FIRST_NODES = 2048;

// The fields of a node.
const PARENT = 0;
const TRANSFER = 1;
const FIELDS = 2;

export const ROOT = 0;

/** How each position was first reached, so that a win can be traced back. */
export class Tree {
  private nodes: Int32Array;
  private end = ROOT + FIELDS;

  constructor(private readonly memory: MemoryBudget) {
    this.nodes = memory.take(FIRST_NODES * FIELDS);
  }

  add(parent: number, transfer: number): number {
    if (this.end === this.nodes.length) this.nodes = this.memory.grown(this.nodes);
    const node = this.end;
    this.end += FIELDS;
    this.nodes[node + PARENT] = parent;
    this.nodes[node + TRANSFER] = transfer;
    return node;
  }

  transfersTo(node: number): number[] {
    const transfers: number[] = [];
    for (let at = node; at !== ROOT; at = this.nodes[at + PARENT] as number) {
      transfers.push(this.nodes[at + TRANSFER] as number);
    }
    return transfers.reverse();
  }
}
