import { packIndex } from "../../cards/card.ts";
import type { BuildingGame, BuildingRules } from "../../games/building/rules.ts";
import { FOUNDATIONS, type PileName, type Position, pile } from "../../games/position.ts";
import {
  CARDS,
  CELL,
  cardOf,
  FLOOR,
  HOME,
  type Kinship,
  kinshipOf,
  NO_CARD,
  RESERVE,
  STEPS,
  stepOf,
  suitIndex,
  supportOf,
} from "./cards.ts";

/** Fixed pseudo-random numbers, so that every machine searches alike. */
function stepKeys(seed: number): Int32Array {
  return Int32Array.from({ length: STEPS }, (_, step) => {
    let key = Math.imul(step + seed, 0x9e3779b1);
    key = Math.imul(key ^ (key >>> 16), 0x85ebca6b);
    key = Math.imul(key ^ (key >>> 13), 0xc2b2ae35);
    return key ^ (key >>> 16);
  });
}

const LOW_KEYS = stepKeys(1);
const HIGH_KEYS = stepKeys(1 + STEPS);

/** A position as "what each card rests on", changed in place and restored by undoing. */
export class Board {
  readonly rules: BuildingRules;
  readonly kinship: Kinship;
  /** Each card's support. */
  readonly under = new Uint8Array(CARDS);
  /** The card that lies on each card of a column, or `NO_CARD`. */
  readonly over = new Uint8Array(CARDS).fill(NO_CARD);
  /** How many cards of each suit are home. */
  readonly home = new Uint8Array(FOUNDATIONS.length);
  /** The free cards that are not home, a bit each: cards 0 to 31, then the rest. */
  readonly free = new Int32Array(2);
  emptyColumns: number;
  emptyCells: number;
  cardsLeft = CARDS;
  /** The halves of a 64-bit hash of every card's support. */
  hashLow = 0;
  hashHigh = 0;
  /** The number of steps played and not undone. */
  played = 0;
  /** For each step played, the step that reverses it. */
  private readonly reversals: number[] = [];

  constructor(game: BuildingGame, position: Position) {
    this.rules = game.rules;
    this.kinship = kinshipOf(game.rules);
    this.emptyColumns = game.columns.length;
    this.emptyCells = game.cells.length;
    const lay = (names: readonly PileName[], base: number) => {
      for (const name of names) {
        let support = base;
        for (const card of pile(position, name).map(packIndex)) {
          this.put(card, support);
          if (base === FLOOR) support = card;
        }
      }
    };
    lay(game.columns, FLOOR);
    lay(game.cells, CELL);
    lay(game.reserve, RESERVE);
    lay(FOUNDATIONS, HOME);
  }

  isFree(card: number): boolean {
    return (((this.free[card >> 5] as number) >>> card) & 1) === 1;
  }

  /** Whether a card is the free card of a column, and so can be built on. */
  isOpen(card: number): boolean {
    return this.over[card] === NO_CARD && (this.under[card] as number) <= FLOOR;
  }

  /** Makes a legal step. Any cards on the moved one go with it. */
  play(step: number): void {
    const card = cardOf(step);
    this.reversals[this.played++] = stepOf(card, this.under[card] as number);
    this.lift(card);
    this.put(card, supportOf(step));
  }

  /** Undoes all but the first `played` steps. */
  rewind(played: number): void {
    while (this.played > played) {
      const step = this.reversals[--this.played] as number;
      this.lift(cardOf(step));
      this.put(cardOf(step), supportOf(step));
    }
  }

  /** Every step played so far. */
  history(): number[] {
    const under = this.under.slice();
    const steps = this.reversals.slice(0, this.played);
    for (let index = this.played - 1; index >= 0; index--) {
      const reversal = steps[index] as number;
      const card = cardOf(reversal);
      steps[index] = stepOf(card, under[card] as number);
      under[card] = supportOf(reversal);
    }
    return steps;
  }

  private lift(card: number): void {
    const support = this.under[card] as number;
    if (support < CARDS) this.over[support] = NO_CARD;
    this.account(card, support, -1);
  }

  private put(card: number, support: number): void {
    this.under[card] = support;
    if (support < CARDS) this.over[support] = card;
    this.account(card, support, 1);
  }

  /** Keeps the counts, the free cards and the hash in step as a card arrives (1) or leaves (−1). */
  private account(card: number, support: number, change: number): void {
    this.hashLow ^= LOW_KEYS[stepOf(card, support)] as number;
    this.hashHigh ^= HIGH_KEYS[stepOf(card, support)] as number;
    if (support === HOME) {
      (this.home[suitIndex(card)] as number) += change;
      this.cardsLeft -= change;
      return;
    }
    (this.free[card >> 5] as number) ^= 1 << card;
    if (support < CARDS) (this.free[support >> 5] as number) ^= 1 << support;
    else if (support === FLOOR) this.emptyColumns -= change;
    else if (support === CELL) this.emptyCells -= change;
  }
}
