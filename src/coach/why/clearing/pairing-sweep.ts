import { type Card, KING, PACK, packIndex } from "../../../cards/card.ts";
import type { PairingGame } from "../../../games/pairing/family.ts";
import { type Position, pile } from "../../../games/position.ts";
import { coversOf, tableauOf, talonOf } from "../layout.ts";
import { Reached } from "../reached.ts";
import { bitsOf, type CardBits, type Clearances, flip, holds, type TimedSweep, WORDS } from "./clearances.ts";

const MOST_POSITIONS = 150_000;

/** Tells whether a card of the table is still there and uncovered, once some cards are gone. */
function freeTest(game: PairingGame, start: Position): (gone: CardBits, card: number) => boolean {
  const covers = new Int32Array(PACK.length * WORDS);
  for (const card of tableauOf(start))
    covers.set(bitsOf(coversOf(game, start, card)), packIndex(card) * WORDS);
  return (gone, card) =>
    !holds(gone, card) &&
    ((covers[card * WORDS] as number) & ~(gone[0] as number)) === 0 &&
    ((covers[card * WORDS + 1] as number) & ~(gone[1] as number)) === 0;
}

/** A set that leads on to a larger one says nothing more than that one does. */
function finalSets(reached: Reached, leadsOn: Uint8Array): Clearances | undefined {
  if (reached.overflowed) return undefined;
  const sets: CardBits[] = [];
  for (let index = 0; index < reached.count; index++) {
    if (leadsOn[index]) continue;
    const bits = new Int32Array(WORDS);
    reached.read(index, bits);
    sets.push(bits);
  }
  return sets;
}

export interface PairSweep extends TimedSweep {
  /** For a card that cannot go before the last pass, how many of the waste and the stock that has turned by then. */
  readonly lastPassWait: (card: Card) => number | undefined;
}

const addsUp = (card: number, partner: number) => (card >> 2) + (partner >> 2) + 2 === KING;
const isKing = (card: number) => (card >> 2) + 1 === KING;

/** Removes pairs in every order. Of two ways to remove the same cards, the one with more draws to come covers both. */
class PairingSweep {
  private readonly reached = new Reached(WORDS, MOST_POSITIONS);
  private readonly leadsOn = new Uint8Array(MOST_POSITIONS);
  private readonly gone = new Int32Array(WORDS);
  private readonly isFree: (gone: CardBits, card: number) => boolean;
  private readonly tableau: readonly number[];
  private readonly talon: readonly number[];
  /** A time counts the gaps of the talon, pass after pass. The waste lies before the gap and the stock after it. */
  private readonly waitingAt: number[][];
  private readonly earliest: number[] = [];
  private readonly firstTimes = PACK.map(() => Infinity);
  private current = 0;

  constructor(game: PairingGame, start: Position) {
    this.isFree = freeTest(game, start);
    this.tableau = tableauOf(start).map(packIndex);
    this.talon = talonOf(start).map(packIndex);
    this.waitingAt = Array.from({ length: (start.redeals + 1) * (this.talon.length + 1) }, () => []);
    this.arrive(pile(start, "w").length);
  }

  run(order: "as-dealt" | "any"): Clearances | undefined {
    for (const [time, waiting] of this.waitingAt.entries()) {
      for (const index of waiting) {
        if (this.reached.overflowed) return undefined;
        if (this.earliest[index] !== time) continue;
        this.current = index;
        this.reached.read(index, this.gone);
        const free = this.tableau.filter((card) => this.isFree(this.gone, card));
        for (const card of free) this.pairWith(card, free, time);
        if (order === "any") this.pairFromAnywhere(free, time);
        else this.pairAsDrawn(free, time);
      }
    }
    return finalSets(this.reached, this.leadsOn);
  }

  firstPass(card: Card): number {
    return Math.floor((this.firstTimes[packIndex(card)] as number) / (this.talon.length + 1));
  }

  lastPassWait(card: Card): number | undefined {
    const wait = (this.firstTimes[packIndex(card)] as number) - this.waitingAt.length + this.talon.length + 1;
    return wait >= 0 && wait < Infinity ? wait : undefined;
  }

  /** With the order set aside, cards of one rank are alike, and pairing two of the talon gains nothing. */
  private pairFromAnywhere(free: readonly number[], time: number): void {
    for (const card of free) {
      const partner = this.talon.find((other) => addsUp(card, other) && !holds(this.gone, other));
      if (partner !== undefined) this.remove(card, partner, time);
    }
  }

  /** Looks one whole pass ahead: after that the same cards only come round again, later. */
  private pairAsDrawn(free: readonly number[], now: number): void {
    const { talon, gone } = this;
    const gaps = talon.length + 1;
    for (let time = now; time < Math.min(now + gaps, this.waitingAt.length); time++) {
      let before = (time % gaps) - 1;
      let after = time % gaps;
      if (time > now && before >= 0 && holds(gone, talon[before] as number)) continue;
      while (before >= 0 && holds(gone, talon[before] as number)) before--;
      while (after < talon.length && holds(gone, talon[after] as number)) after++;
      const [waste, stock] = [before < 0 ? undefined : talon[before], talon[after]];
      if (waste !== undefined) this.pairWith(waste, free, time);
      if (stock !== undefined) this.pairWith(stock, free, time);
      if (waste !== undefined && stock !== undefined && addsUp(waste, stock)) this.remove(waste, stock, time);
    }
  }

  private pairWith(card: number, free: readonly number[], time: number): void {
    if (isKing(card)) this.remove(card, card, time);
    for (const partner of free) if (addsUp(card, partner)) this.remove(card, partner, time);
  }

  /** A King is its own partner. */
  private remove(card: number, partner: number, time: number): void {
    const { firstTimes } = this;
    if (time < (firstTimes[card] as number)) firstTimes[card] = time;
    if (time < (firstTimes[partner] as number)) firstTimes[partner] = time;
    this.leadsOn[this.current] = 1;
    flip(this.gone, card);
    if (partner !== card) flip(this.gone, partner);
    this.arrive(time);
    this.reached.read(this.current, this.gone);
  }

  private arrive(time: number): void {
    const index = this.reached.add(this.gone);
    if (index === undefined || (this.earliest[index] ?? Infinity) <= time) return;
    this.earliest[index] = time;
    this.waitingAt[time]?.push(index);
  }
}

/** With `any`, every card of the stock and waste is always to hand, which is quick and allows more than the rules do. */
export function sweepPairs(
  game: PairingGame,
  start: Position,
  order: "as-dealt" | "any",
): Clearances | undefined {
  return new PairingSweep(game, start).run(order);
}

/** The sweep as dealt, with the first pass on which each card can go. */
export function timePairs(game: PairingGame, start: Position): PairSweep | undefined {
  const sweep = new PairingSweep(game, start);
  const clearances = sweep.run("as-dealt");
  return (
    clearances && {
      clearances,
      firstTurn: (card) => sweep.firstPass(card),
      lastPassWait: (card) => sweep.lastPassWait(card),
    }
  );
}
