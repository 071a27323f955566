import type { MemoryBudget } from "../memory.ts";
import { offsetOf, Pages } from "./pages.ts";

// The fields of a node.
const PARENT = 0;
const TRANSFER = 1;
const FIELDS = 2;

export const ROOT = 0;

/** How each position was first reached, so that a win can be traced back. */
export class Tree {
  private readonly nodes: Pages;

  constructor(memory: MemoryBudget) {
    this.nodes = new Pages(FIELDS, memory);
  }

  add(parent: number, transfer: number): number {
    const node = this.nodes.add();
    const page = this.nodes.pageOf(node);
    page[offsetOf(node) + PARENT] = parent;
    page[offsetOf(node) + TRANSFER] = transfer;
    return node;
  }

  transfersTo(last: number): number[] {
    const transfers: number[] = [];
    for (let node = last; node !== ROOT; ) {
      const page = this.nodes.pageOf(node);
      transfers.push(page[offsetOf(node) + TRANSFER] as number);
      node = page[offsetOf(node) + PARENT] as number;
    }
    return transfers.reverse();
  }
}
