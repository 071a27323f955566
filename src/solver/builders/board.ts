import { type Card, PACK, packIndex } from "../../cards/card.ts";
import type { BuildingGame, BuildingRules } from "../../games/building/rules.ts";
import { type Move, moveOf } from "../../games/move.ts";
import { FOUNDATIONS, type PileName, type Position, pile } from "../../games/position.ts";
import { CARDS, CELL, FLOOR, HOME, RESERVE, rankIndex, SUITS, suitIndex, twinOf } from "./cards.ts";
import { emptyStack, type Stacks } from "./stacks.ts";

/** A transfer is a move in packed form: `count` cards from the top of one pile to another. */
export const transferOf = (from: number, to: number, count: number) => (count << 12) | (to << 6) | from;
export const sourceOf = (transfer: number) => transfer & 63;
export const destinationOf = (transfer: number) => (transfer >> 6) & 63;
export const countOf = (transfer: number) => transfer >> 12;

// A board's sums, as they are saved.
const HASH_LOW = 0;
const HASH_HIGH = 1;
const TALLY = 2;
const SUMS = 3;

// An entry in the log holds the sums before a transfer, and then these.
const TRANSFER = SUMS;
const SOURCE = SUMS + 1;
const DESTINATION = SUMS + 2;
const FIELDS = SUMS + 3;
const FIRST_ENTRIES = 64;

/** Sums over a position's piles, so their order makes no difference. */
export class Sums {
  /** The two halves make a 64-bit hash. */
  hashLow = 0;
  hashHigh = 0;
  tally = 0;
}

/** A position as one stack for each pile, changed in place and restored by undoing. */
export class Board implements Sums {
  readonly rules: BuildingRules;
  /** Columns, cells, the reserve, then the foundations. */
  readonly piles: Int32Array;
  readonly columns: number;
  readonly firstReserve: number;
  readonly firstFoundation: number;
  /** How many numbers `save` writes. */
  readonly words: number;
  hashLow = 0;
  hashHigh = 0;
  tally = 0;
  /** The number of transfers played and not undone. */
  played = 0;
  private log: Int32Array;
  private readonly previewed = new Sums();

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
    this.log = stacks.memory.take(FIRST_ENTRIES * FIELDS);
    const piles = [
      ...stacksOf(game.columns, FLOOR),
      ...stacksOf(game.cells, CELL),
      ...stacksOf(game.reserve, RESERVE),
      ...stacksOf(FOUNDATIONS, HOME),
    ];
    this.piles = new Int32Array(piles.length);
    for (const [index, stack] of piles.entries()) this.set(index, stack);
    this.columns = game.columns.length;
    this.firstReserve = this.columns + game.cells.length;
    this.firstFoundation = piles.length - SUITS;
    this.words = SUMS + piles.length;
  }

  save(to: Int32Array, offset: number): void {
    const { piles } = this;
    this.saveSums(to, offset);
    for (let index = 0; index < piles.length; index++) to[offset + SUMS + index] = piles[index] as number;
  }

  /** Starts afresh from a saved position. */
  load(from: Int32Array, offset: number): void {
    const { piles } = this;
    this.loadSums(from, offset);
    for (let index = 0; index < piles.length; index++) piles[index] = from[offset + SUMS + index] as number;
    this.played = 0;
  }

  /** The position, to load again later. */
  copy(): Int32Array {
    const saved = new Int32Array(this.words);
    this.save(saved, 0);
    return saved;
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
    const { buildsOn, takeBack } = this.rules;
    if (buildsOn === "same-suit") return true;
    const suit = suitIndex(card);
    const ranksBelow = rankIndex(card);
    const opposite = Math.min(this.home(suit ^ 1), this.home(twinOf(suit ^ 1)));
    const sameColour = this.home(twinOf(suit));
    if (opposite < ranksBelow - 1) return false;
    if (buildsOn === "other-suit") return sameColour >= ranksBelow - 1;
    return sameColour >= ranksBelow - 2 || (!takeBack && opposite >= ranksBelow);
  }

  /** Makes a legal transfer. */
  play(transfer: number): void {
    const entry = FIELDS * this.played++;
    if (entry === this.log.length) this.log = this.stacks.memory.grown(this.log);
    const { piles, stacks, log } = this;
    const source = piles[sourceOf(transfer)] as number;
    const destination = piles[destinationOf(transfer)] as number;
    this.saveSums(log, entry);
    log[entry + TRANSFER] = transfer;
    log[entry + SOURCE] = source;
    log[entry + DESTINATION] = destination;
    this.set(sourceOf(transfer), stacks.without(source, countOf(transfer)));
    this.set(destinationOf(transfer), stacks.withRun(destination, source, countOf(transfer)));
  }

  /** The sums that a legal transfer would leave, for far less than playing it. None if a card might then be due home. */
  preview(transfer: number): Sums | undefined {
    const { piles, stacks, previewed } = this;
    const source = piles[sourceOf(transfer)] as number;
    const left = stacks.without(source, countOf(transfer));
    if (destinationOf(transfer) >= this.firstFoundation || this.isDue(stacks.top(left))) return undefined;
    const destination = piles[destinationOf(transfer)] as number;
    const grown = stacks.withRun(destination, source, countOf(transfer));
    const low =
      stacks.hashLow(left) - stacks.hashLow(source) + stacks.hashLow(grown) - stacks.hashLow(destination);
    const high =
      stacks.hashHigh(left) - stacks.hashHigh(source) + stacks.hashHigh(grown) - stacks.hashHigh(destination);
    const tally = stacks.tally(left) - stacks.tally(source) + stacks.tally(grown) - stacks.tally(destination);
    previewed.hashLow = (this.hashLow + low) | 0;
    previewed.hashHigh = (this.hashHigh + high) | 0;
    previewed.tally = (this.tally + tally) | 0;
    return previewed;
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
      this.loadSums(log, entry);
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

  private saveSums(to: Int32Array, offset: number): void {
    to[offset + HASH_LOW] = this.hashLow;
    to[offset + HASH_HIGH] = this.hashHigh;
    to[offset + TALLY] = this.tally;
  }

  private loadSums(from: Int32Array, offset: number): void {
    this.hashLow = from[offset + HASH_LOW] as number;
    this.hashHigh = from[offset + HASH_HIGH] as number;
    this.tally = from[offset + TALLY] as number;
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
    this.tally += stacks.tally(stack) - stacks.tally(old);
  }
}
