import { mix } from "../bits.ts";
import type { MemoryBudget } from "../memory.ts";
import { CARDS, CARDS_AND_BASES, CELL, FLOOR, HOME, RESERVE, rankIndex, SUITS, suitIndex } from "./cards.ts";
import { AN_EMPTY_CELL, AN_EMPTY_COLUMN, costIn, tallyOfCost } from "./tally.ts";
import { type NamedRanks, nameOf } from "./twins.ts";

// The fields of a stack.
const TOP = 0;
const BELOW = 1;
const HASH_LOW = 2;
const HASH_HIGH = 3;
const TALLY = 4;
const HEIGHT = 5;
const RUN = 6;
const BASE = 7;
/** Four fields, by suit: the stack that a legal card on top makes, once it is known. */
const ABOVE = 8;
const FIELDS = ABOVE + SUITS;

const FIRST_STACKS = 1024;

/** The stack with no cards on a base. */
export const emptyStack = (base: number) => (base - CARDS + 1) * FIELDS;

/** After the empty stacks come the links to the stacks of one card, by base and card. */
const SINGLES = emptyStack(HOME) + FIELDS;
const FIRST_STACK = SINGLES + Math.ceil(((CARDS_AND_BASES - CARDS) * CARDS) / FIELDS) * FIELDS;

/** Fixed pseudo-random numbers, so that every machine searches alike. */
const salts = (seed: number) => Int32Array.from({ length: CARDS_AND_BASES }, (_, name) => mix(seed + name));
const LOW_SALTS = salts(0x243f6a88);
const HIGH_SALTS = salts(0x13198a2e);

/** What putting a card on a stack adds to the estimate of the work left. */
export type Pricing = (stacks: Stacks, below: number, card: number) => number;

/**
 * Every pile's contents met so far. A stack is a number that stands for a card on a shorter stack, and what
 * the search needs to know about it is worked out once, so a move costs a few look-ups.
 */
export class Stacks {
  private fields: Int32Array;
  private end = FIRST_STACK;

  constructor(
    readonly parentSuits: Uint8Array,
    private readonly named: NamedRanks,
    private readonly price: Pricing,
    readonly memory: MemoryBudget,
  ) {
    this.fields = memory.take(FIRST_STACKS * FIELDS);
    for (const base of [FLOOR, CELL, RESERVE, HOME]) {
      const stack = emptyStack(base);
      this.fields[stack + TOP] = this.fields[stack + BASE] = base;
      this.fields[stack + HASH_LOW] = LOW_SALTS[base] as number;
      this.fields[stack + HASH_HIGH] = HIGH_SALTS[base] as number;
    }
    this.fields[emptyStack(FLOOR) + TALLY] = AN_EMPTY_COLUMN;
    this.fields[emptyStack(CELL) + TALLY] = AN_EMPTY_CELL;
  }

  /** The top card, or the base of an empty stack. */
  top(stack: number): number {
    return this.fields[stack + TOP] as number;
  }

  below(stack: number): number {
    return this.fields[stack + BELOW] as number;
  }

  base(stack: number): number {
    return this.fields[stack + BASE] as number;
  }

  height(stack: number): number {
    return this.fields[stack + HEIGHT] as number;
  }

  /** How many of the top cards are in sequence. */
  run(stack: number): number {
    return this.fields[stack + RUN] as number;
  }

  tally(stack: number): number {
    return this.fields[stack + TALLY] as number;
  }

  hashLow(stack: number): number {
    return this.fields[stack + HASH_LOW] as number;
  }

  hashHigh(stack: number): number {
    return this.fields[stack + HASH_HIGH] as number;
  }

  isParent(parent: number, card: number): boolean {
    if (rankIndex(parent) !== rankIndex(card) + 1) return false;
    return ((this.parentSuits[card] as number) & (1 << suitIndex(parent))) !== 0;
  }

  without(stack: number, count: number): number {
    for (let left = count; left > 0; left--) stack = this.below(stack);
    return stack;
  }

  /** A stack with the top `count` cards of another on it, which the rules allow there. */
  withRun(stack: number, source: number, count: number): number {
    for (let above = count - 1; above > 0; above--)
      stack = this.with(stack, this.top(this.without(source, above)));
    return this.with(stack, this.top(source));
  }

  private with(stack: number, card: number): number {
    const top = this.top(stack);
    const link = top < CARDS ? stack + ABOVE + suitIndex(card) : SINGLES + (top - CARDS) * CARDS + card;
    return (this.fields[link] as number) || this.linked(link, this.create(stack, card));
  }

  private linked(link: number, stack: number): number {
    this.fields[link] = stack;
    return stack;
  }

  /** A new stack with any card on top, as dealing makes them. */
  create(below: number, card: number): number {
    if (this.end === this.fields.length) this.fields = this.memory.grown(this.fields);
    const { fields } = this;
    const stack = this.end;
    this.end += FIELDS;
    const support = this.top(below);
    const base = this.base(below);
    const isBuilt = this.isParent(support, card);
    const name = isBuilt || support === FLOOR || support === CELL ? nameOf(card, this.named) : card;
    fields[stack + TOP] = card;
    fields[stack + BELOW] = below;
    fields[stack + BASE] = base;
    fields[stack + HEIGHT] = this.height(below) + 1;
    fields[stack + RUN] = isBuilt ? this.run(below) + 1 : 1;
    fields[stack + TALLY] = tallyOfCost(costIn(this.tally(below)) + this.price(this, below, card));
    fields[stack + HASH_LOW] = mix(this.hashLow(below) ^ (LOW_SALTS[name] as number));
    fields[stack + HASH_HIGH] = mix(this.hashHigh(below) ^ (HIGH_SALTS[name] as number));
    return stack;
  }
}
