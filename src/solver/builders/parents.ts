import type { MemoryBudget } from "../memory.ts";
import type { Board } from "./board.ts";

const FIRST_PARENTS = 256;

// The fields of a parent. Once it has no child left, the first links it to other spare ones.
const CHILDREN = 0;
const NODE = 1;
const POSITION = 2;

/** Parent 0 is never used. */
export const NO_PARENT = 0;

/**
 * The positions whose children are still waiting. Most children are never expanded, so each is only a
 * transfer from one of these.
 */
export class Parents {
  private fields: Int32Array;
  private readonly stride: number;
  private end: number;
  private spare = NO_PARENT;

  constructor(
    private readonly board: Board,
    private readonly memory: MemoryBudget,
  ) {
    this.end = this.stride = POSITION + board.words;
    this.fields = memory.take(FIRST_PARENTS * this.stride);
  }

  /** Saves the board's position, which has this node in the tree. */
  add(node: number): number {
    let parent = this.spare;
    if (parent === NO_PARENT) {
      if (this.end === this.fields.length) this.fields = this.memory.grown(this.fields);
      parent = this.end;
      this.end += this.stride;
    } else this.spare = this.fields[parent + CHILDREN] as number;
    this.fields[parent + CHILDREN] = 0;
    this.fields[parent + NODE] = node;
    this.board.save(this.fields, parent + POSITION);
    return parent;
  }

  addChild(parent: number): void {
    (this.fields[parent + CHILDREN] as number)++;
  }

  /** Sets the board to a parent for the sake of one child, and returns its node. */
  visit(parent: number): number {
    const { fields } = this;
    this.board.load(fields, parent + POSITION);
    if (--(fields[parent + CHILDREN] as number) === 0) {
      fields[parent + CHILDREN] = this.spare;
      this.spare = parent;
    }
    return fields[parent + NODE] as number;
  }
}
