import { type Card, PACK, packIndex } from "../../cards/card.ts";
import type { BuildingGame, BuildingRules } from "../../games/building/rules.ts";
import { type Move, moveOf } from "../../games/move.ts";
import { FOUNDATIONS, type PileName, type Position, pile } from "../../games/position.ts";
import { CARDS, CELL, FLOOR, HOME, RESERVE, rankIndex, SUITS, suitIndex, twinOf } from "./cards.ts";
import { emptyStack, type Stacks } from "./stacks.ts";

const EMPTY_COLUMN = emptyStack(FLOOR);
const EMPTY_CELL = emptyStack(CELL);

/** A transfer is a move in packed form: `count` cards from the top of one pile to another. */
export const transferOf = (from: number, to: number, count: number) => (count << 12) | (to << 6) | from;
export const sourceOf = (transfer: number) => transfer & 63;
export const destinationOf = (transfer: number) => (transfer >> 6) & 63;
export const countOf = (transfer: number) => transfer >> 12;

// The fields of an entry in the log: a transfer, and all that it changed as it was before.
const TRANSFER = 0;
const SOURCE = 1;
const DESTINATION = 2;
const HASH_LOW = 3;
const HASH_HIGH = 4;
const COST = 5;
const EMPTY_COLUMNS = 6;
const EMPTY_CELLS = 7;
const FIELDS = 8;

/** A position as one stack for each pile, changed in place and restored by undoing. */
export class Board {
  readonly rules: BuildingRules;
  /** Columns, cells, the reserve, then the foundations. */
  readonly piles: Int32Array;
  readonly columns: number;
  readonly firstReserve: number;
  readonly firstFoundation: number;
  /** Sums over the piles, so their order makes no difference. The two halves make a 64-bit hash. */
  hashLow = 0;
  hashHigh = 0;
  cost = 0;
  emptyColumns = 0;
  emptyCells = 0;
  /** The number of transfers played and not undone. */
  played = 0;
  private readonly log: number[] = [];

  constructor(
    game: BuildingGame,
    position: Position,
    readonly stacks: Stacks,
  ) {
    const stacksOf = (names: readonly PileName[], base: number) =>
      names.map((name) =>
        pile(position, name).reduce((below, card) => stacks.create(below, packIndex(card)), emptyStack(base)),
      );
    this.rules = game.rules;
    this.piles = new Int32Array([
      ...stacksOf(game.columns, FLOOR),
      ...stacksOf(game.cells, CELL),
      ...stacksOf(game.reserve, RESERVE),
      ...stacksOf(FOUNDATIONS, HOME),
    ]);
    this.columns = game.columns.length;
    this.firstReserve = this.columns + game.cells.length;
    this.firstFoundation = this.piles.length - SUITS;
    this.load(this.piles, 0);
  }

  /** Starts afresh from piles saved at `offset`. */
  load(saved: Int32Array, offset: number): void {
    const { piles, stacks } = this;
    this.hashLow = this.hashHigh = this.cost = this.emptyColumns = this.emptyCells = this.played = 0;
    for (let index = 0; index < piles.length; index++) {
      const stack = saved[offset + index] as number;
      piles[index] = stack;
      this.hashLow = (this.hashLow + stacks.hashLow(stack)) | 0;
      this.hashHigh = (this.hashHigh + stacks.hashHigh(stack)) | 0;
      this.cost += stacks.cost(stack);
      this.emptyColumns += Number(stack === EMPTY_COLUMN);
      this.emptyCells += Number(stack === EMPTY_CELL);
    }
  }

  /** A pile's free card, or its base if it is empty. */
  top(index: number): number {
    return this.stacks.top(this.piles[index] as number);
  }

  /** How many cards of a suit are home. */
  home(suit: number): number {
    return this.stacks.height(this.piles[this.firstFoundation + suit] as number);
  }

  isNextHome(card: number): boolean {
    return card < CARDS && this.home(suitIndex(card)) === rankIndex(card);
  }

  /** The packed form of `isSafeHome`. */
  isSafe(card: number): boolean {
    const suit = suitIndex(card);
    const ranksBelow = rankIndex(card);
    const opposite = Math.min(this.home(suit ^ 1), this.home(twinOf(suit ^ 1)));
    const sameColour = this.home(twinOf(suit));
    if (opposite < ranksBelow - 1) return false;
    if (this.rules.buildsOn === "other-suit") return sameColour >= ranksBelow - 1;
    return sameColour >= ranksBelow - 2 || (!this.rules.takeBack && opposite >= ranksBelow);
  }

  /** Makes a legal transfer. */
  play(transfer: number): void {
    const { piles, stacks, log } = this;
    const source = piles[sourceOf(transfer)] as number;
    let destination = piles[destinationOf(transfer)] as number;
    const entry = FIELDS * this.played++;
    log[entry + TRANSFER] = transfer;
    log[entry + SOURCE] = source;
    log[entry + DESTINATION] = destination;
    log[entry + HASH_LOW] = this.hashLow;
    log[entry + HASH_HIGH] = this.hashHigh;
    log[entry + COST] = this.cost;
    log[entry + EMPTY_COLUMNS] = this.emptyColumns;
    log[entry + EMPTY_CELLS] = this.emptyCells;
    for (let above = countOf(transfer) - 1; above >= 0; above--) {
      destination = stacks.with(destination, stacks.top(stacks.without(source, above)));
    }
    this.set(sourceOf(transfer), stacks.without(source, countOf(transfer)));
    this.set(destinationOf(transfer), destination);
  }

  /** Makes a legal transfer where no card is safe to send home, then sends home any that it makes safe. */
  playAndSettle(transfer: number): void {
    this.play(transfer);
    if (destinationOf(transfer) >= this.firstFoundation || this.isDue(this.top(sourceOf(transfer))))
      this.settle();
  }

  /** Sends cards home for as long as one is safe. */
  settle(): void {
    const { firstFoundation } = this;
    for (let index = 0, idle = 0; idle < firstFoundation; ) {
      const card = this.top(index);
      if (this.isDue(card)) {
        this.play(transferOf(index, firstFoundation + suitIndex(card), 1));
        idle = 0;
      } else {
        idle++;
        if (++index === firstFoundation) index = 0;
      }
    }
  }

  /** Undoes all but the first `played` transfers. */
  rewind(played: number): void {
    const { piles, log } = this;
    while (this.played > played) {
      const entry = FIELDS * --this.played;
      const transfer = log[entry + TRANSFER] as number;
      piles[sourceOf(transfer)] = log[entry + SOURCE] as number;
      piles[destinationOf(transfer)] = log[entry + DESTINATION] as number;
      this.hashLow = log[entry + HASH_LOW] as number;
      this.hashHigh = log[entry + HASH_HIGH] as number;
      this.cost = log[entry + COST] as number;
      this.emptyColumns = log[entry + EMPTY_COLUMNS] as number;
      this.emptyCells = log[entry + EMPTY_CELLS] as number;
    }
  }

  /** The transfers played, as moves. */
  moves(game: BuildingGame): Move[] {
    const { stacks, log } = this;
    const places = [...game.columns, ...game.cells];
    const moves: Move[] = [];
    for (let entry = 0; entry < FIELDS * this.played; entry += FIELDS) {
      const transfer = log[entry + TRANSFER] as number;
      const card = stacks.top(stacks.without(log[entry + SOURCE] as number, countOf(transfer) - 1));
      moves.push(moveOf(PACK[card] as Card, places[destinationOf(transfer)] ?? "f"));
    }
    return moves;
  }

  private isDue(card: number): boolean {
    return this.isNextHome(card) && this.isSafe(card);
  }

  private set(index: number, stack: number): void {
    const { stacks } = this;
    const old = this.piles[index] as number;
    this.piles[index] = stack;
    this.hashLow = (this.hashLow + stacks.hashLow(stack) - stacks.hashLow(old)) | 0;
    this.hashHigh = (this.hashHigh + stacks.hashHigh(stack) - stacks.hashHigh(old)) | 0;
    this.cost += stacks.cost(stack) - stacks.cost(old);
    this.emptyColumns += Number(stack === EMPTY_COLUMN) - Number(old === EMPTY_COLUMN);
    this.emptyCells += Number(stack === EMPTY_CELL) - Number(old === EMPTY_CELL);
  }
}
