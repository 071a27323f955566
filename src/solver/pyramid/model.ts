import { ACE, type Card, KING, rankOf } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { PairingGame, PairingRules } from "../../games/pairing/family.ts";
import { type Position, pile } from "../../games/position.ts";
import { countBits, highestBit, itemsOf, lowestBit, maskOf } from "../bits.ts";
import { anything, dealingPlaces, type Handled, upTo } from "../handling.ts";
import { type Frontier, type Model, WON } from "../keyed/model.ts";
import { Places } from "../keyed/places.ts";
import type { State } from "../keyed/state-table.ts";
import { lineOf } from "./line.ts";
import { Partners } from "./partners.ts";

export const PYRAMID_HANDLES: Handled<PairingRules> = {
  rows: dealingPlaces(28),
  overlaps: anything,
  redeals: upTo(2),
};

/** In a grade, a card left in the pyramid counts as much as this many draws. */
const CARD_WEIGHT = 3;

/** A time holds the passes made, and below them the deck's first card that is not in the waste. */
const CURSOR_BITS = 5;
const CURSOR = (1 << CURSOR_BITS) - 1;
const PAST_THE_END = 24;

/**
 * The deck is the waste and then the stock, in an order that never changes.
 * The key is a mask of the pyramid's cards and a mask of the deck's.
 */
export class PyramidModel implements Model {
  private readonly game: PairingGame;
  private readonly start: Position;
  private readonly places: Places;
  private readonly deckCards: readonly Card[];
  private readonly deckRanks: Uint8Array;
  private readonly deckOfRank: Int32Array;
  private readonly partners: Partners | undefined;
  private readonly kingsGoAtOnce: boolean;
  private readonly earliestOnly: boolean;

  constructor(game: PairingGame, start: Position, without: readonly string[]) {
    this.game = game;
    this.start = start;
    this.places = new Places(start, game.columns, game.rules.overlaps);
    this.deckCards = [...pile(start, "w"), ...pile(start, "s").toReversed()];
    const ranks = this.deckCards.map(rankOf);
    this.deckRanks = Uint8Array.from(ranks);
    this.deckOfRank = this.places.ofRank.map((_, rank) => maskOf(ranks, (other) => other === rank));
    this.partners = without.includes("no-partner") ? undefined : new Partners(this.places, this.deckOfRank);
    this.kingsGoAtOnce = !without.includes("kings-at-once");
    this.earliestOnly = !without.includes("earliest-turn");
  }

  offerStart(frontier: Frontier): void {
    const { occupied } = this.places;
    const kings = this.kingsGoAtOnce ? (this.deckOfRank[KING] as number) : 0;
    const deck = maskOf(this.deckCards, Boolean) & ~kings;
    for (let rank = ACE; rank < KING - rank; rank++) {
      if (this.partners?.suffice(occupied, deck, rank) === false) return;
    }
    this.offer(occupied, deck, pile(this.start, "w").length, KING, frontier);
  }

  /** A step makes one removal, after as many draws as it needs. */
  offerSuccessors(pyramid: number, deck: number, now: number, frontier: Frontier): void {
    const free = this.places.free(pyramid);
    // Cards that have been free already, and the first cards of neighbouring pairs that have.
    let offered = 0;
    let offeredPairs = 0;
    for (let time = now; time >> CURSOR_BITS <= this.start.redeals; ) {
      const stock = deck & (-1 << (time & CURSOR));
      const stockTop = stock & -stock;
      const wasteTop = deck === stock ? 0 : 1 << highestBit(deck ^ stock);
      for (let tops = (stockTop | wasteTop) & ~offered; tops !== 0; tops &= tops - 1) {
        this.offerRemovals(pyramid, deck & ~(tops & -tops), time, this.deckRank(tops), free, frontier);
      }
      if (stockTop !== 0 && (wasteTop & ~offeredPairs) !== 0) {
        const rank = this.deckRank(stockTop);
        if (rank + this.deckRank(wasteTop) === KING) {
          this.offer(pyramid, deck ^ stockTop ^ wasteTop, time, rank, frontier);
        }
      }
      if (this.earliestOnly) {
        offered |= stockTop | wasteTop;
        offeredPairs |= wasteTop;
        if (offeredPairs === deck) break;
      }
      time = stock === 0 ? (time | CURSOR) + 1 : (time & ~CURSOR) + lowestBit(stock) + 1;
    }
    for (let rest = free; rest !== 0; rest &= rest - 1) {
      const rank = this.places.ranks[lowestBit(rest)] as number;
      this.offerRemovals(pyramid & ~(rest & -rest), deck, now, rank, rest & (rest - 1), frontier);
    }
  }

  line(path: readonly State[]): Move[] {
    const pairs = path.slice(1).map((after, index) => {
      const before = path[index] as State;
      const fromPyramid = itemsOf(this.places.cards, before.high ^ after.high) as Card[];
      const removed = [...itemsOf(this.deckCards, before.low ^ after.low), ...fromPyramid];
      return removed.filter((card) => rankOf(card) !== KING);
    });
    return lineOf(
      this.game,
      this.start,
      pairs.filter((pair) => pair.length > 0),
    );
  }

  private deckRank(cards: number): number {
    return this.deckRanks[lowestBit(cards)] as number;
  }

  /** A card of this rank has been picked up: it goes alone, or with one of the `free` places. */
  private offerRemovals(
    pyramid: number,
    deck: number,
    time: number,
    rank: number,
    free: number,
    frontier: Frontier,
  ): void {
    if (rank === KING) this.offer(pyramid, deck, time, rank, frontier);
    for (let rest = free & (this.places.ofRank[KING - rank] as number); rest !== 0; rest &= rest - 1) {
      this.offer(pyramid & ~(rest & -rest), deck, time, rank, frontier);
    }
  }

  private offer(pyramid: number, deck: number, time: number, removedRank: number, frontier: Frontier): void {
    if (removedRank !== KING && this.partners?.suffice(pyramid, deck, removedRank) === false) return;
    const left = this.kingsGoAtOnce ? this.withoutFreeKings(pyramid) : pyramid;
    // A cursor on a card that is gone means the same as one on the next card that is not.
    const stock = deck & (-1 << (time & CURSOR));
    const settled = (time & ~CURSOR) | (stock === 0 ? PAST_THE_END : lowestBit(stock));
    const grade = left === 0 ? WON : CARD_WEIGHT * countBits(left) + settled;
    frontier.offer(left, deck, settled, grade);
  }

  private withoutFreeKings(pyramid: number): number {
    const kings = this.places.free(pyramid, this.places.ofRank[KING]);
    return kings === 0 ? pyramid : this.withoutFreeKings(pyramid ^ kings);
  }
}
