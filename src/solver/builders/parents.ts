import type { MemoryBudget } from "../memory.ts";
import type { Board } from "./board.ts";
import { offsetOf, Pages } from "./pages.ts";

// The fields of a parent. Once it has no child left, the first links it to other spare ones.
const CHILDREN = 0;
const NODE = 1;
const POSITION = 2;

export const NO_PARENT = 0;

/**
 * The positions whose children are still waiting. Most children are never expanded, so each is only a
 * transfer from one of these.
 */
export class Parents {
  private readonly records: Pages;
  private spare = NO_PARENT;

  constructor(
    private readonly board: Board,
    memory: MemoryBudget,
  ) {
    this.records = new Pages(POSITION + board.words, memory);
  }

  /** Saves the board's position, which has this node in the tree. */
  add(node: number): number {
    const parent = this.spare || this.records.add();
    const page = this.records.pageOf(parent);
    const offset = offsetOf(parent);
    this.spare = page[offset + CHILDREN] as number;
    page[offset + CHILDREN] = 0;
    page[offset + NODE] = node;
    this.board.save(page, offset + POSITION);
    return parent;
  }

  addChild(parent: number): void {
    (this.records.pageOf(parent)[offsetOf(parent) + CHILDREN] as number)++;
  }

  /** Sets the board to a parent for the sake of one child, and returns its node. */
  visit(parent: number): number {
    const page = this.records.pageOf(parent);
    const offset = offsetOf(parent);
    this.board.load(page, offset + POSITION);
    if (--(page[offset + CHILDREN] as number) === 0) {
      page[offset + CHILDREN] = this.spare;
      this.spare = parent;
    }
    return page[offset + NODE] as number;
  }
}
