import { type Card, KING, rankOf } from "../../../cards/card.ts";
import { type Position, pile, topCard } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { lowestBit } from "../../bits.ts";
import { Places } from "../../keyed/places.ts";
import type { Samples } from "../samples.ts";
import { followersUnder, hostsUnder, type Neighbours } from "./neighbours.ts";

/** Ranks count from 1. */
const RANK_SLOTS = KING + 1;

/** A game of TriPeaks or Golf on one sample, in which a play can be tried and taken back. */
export class RunTable {
  readonly heights: Uint8Array;
  readonly covers: Int32Array;
  /** By column, those that lie directly under it. */
  readonly under: Int32Array;
  /** The columns that hold a card, and those of them whose card is still face down. */
  occupied = 0;
  faceDown = 0;
  /** By rank: the columns whose top card is one and face up, the face-up cards on the table, and the unseen. */
  readonly tops = new Int32Array(RANK_SLOTS);
  readonly showing = new Uint8Array(RANK_SLOTS);
  readonly unseen = new Uint8Array(RANK_SLOTS);
  tray = 0;
  stock = 0;
  left = 0;
  readonly followers: Neighbours;
  readonly hosts: Neighbours;
  private readonly depth: number;
  /** Column after column, and then the stock. */
  private readonly ranks: Uint8Array;
  /** For each stand-in, its place among those and its rank. */
  private readonly unseenSlots: readonly number[];
  private readonly unseenRanks: readonly number[];
  private readonly order: Uint8Array;
  private readonly first: Pick<RunTable, "heights" | "occupied" | "faceDown" | "tray" | "stock">;

  constructor(
    game: RunGame,
    position: Position,
    private readonly samples: Samples,
  ) {
    const columns = game.columns.map((name) => pile(position, name));
    const places = new Places(position, game.columns, game.rules.overlaps);
    this.followers = followersUnder(game.rules);
    this.hosts = hostsUnder(game.rules);
    this.covers = places.covers;
    this.under = places.covers.map((_, cover) =>
      places.covers.reduce((mask, covers, column) => mask | (((covers >> cover) & 1) << column), 0),
    );
    this.depth = Math.max(...columns.map((cards) => cards.length));
    const padded = columns.flatMap((cards) => Array.from({ length: this.depth }, (_, index) => cards[index]));
    const slots = [...padded, ...pile(position, "s")];
    this.ranks = Uint8Array.from(slots, (card) => (card ? rankOf(card) : 0));
    this.unseenSlots = samples.unseen.map((card) => slots.indexOf(card));
    this.unseenRanks = samples.unseen.map(rankOf);
    this.order = new Uint8Array(samples.unseen.length);
    this.heights = Uint8Array.from(columns, (cards) => cards.length);
    this.first = {
      heights: this.heights.slice(),
      occupied: places.occupied,
      faceDown: places.occupied ^ places.free(places.occupied),
      tray: rankOf(topCard(position, "w") as Card),
      stock: pile(position, "s").length,
    };
  }

  /** Goes back to the start, with the unseen cards as they are in a sample. */
  deal(sample: number): void {
    const { first, order, ranks, heights, tops, showing, unseen } = this;
    this.samples.deal(sample, order);
    for (let index = 0; index < order.length; index++) {
      ranks[this.unseenSlots[index] as number] = this.unseenRanks[order[index] as number] as number;
    }
    heights.set(first.heights);
    this.occupied = first.occupied;
    this.faceDown = first.faceDown;
    this.tray = first.tray;
    this.stock = first.stock;
    this.left = 0;
    tops.fill(0);
    showing.fill(0);
    unseen.fill(0);
    for (let column = 0; column < heights.length; column++) {
      const isFaceDown = (this.faceDown >> column) & 1;
      for (let depth = 0; depth < (heights[column] as number); depth++) {
        count(isFaceDown ? unseen : showing, this.rankAt(column, depth), 1);
        this.left++;
      }
      if (!isFaceDown) this.toggleTop(column);
    }
    for (let depth = 0; depth < this.stock; depth++) count(unseen, this.rankAt(heights.length, depth), 1);
  }

  /** 0 where there is no such card. */
  rankAt(column: number, depth: number): number {
    return depth < 0 ? 0 : (this.ranks[column * this.depth + depth] as number);
  }

  topRank(column: number): number {
    return this.rankAt(column, (this.heights[column] as number) - 1);
  }

  /** The columns whose top card could follow one of this rank. */
  following(rank: number): number {
    return this.followers.union(rank, this.tops);
  }

  /** Takes a top card on trial. What that uncovers stays face down. */
  lift(column: number): void {
    this.toggleTop(column);
    count(this.showing, this.topRank(column), -1);
    count(this.heights, column, -1);
    this.toggleTop(column);
    if (this.heights[column] === 0) this.occupied ^= 1 << column;
    this.left--;
  }

  putBack(column: number): void {
    this.toggleTop(column);
    count(this.heights, column, 1);
    count(this.showing, this.topRank(column), 1);
    this.toggleTop(column);
    this.occupied |= 1 << column;
    this.left++;
  }

  /** The face-down cards that this column's going has left with nothing on them. */
  uncoveredBy(column: number): number {
    let uncovered = 0;
    for (let rest = (this.under[column] as number) & this.faceDown; rest !== 0; rest &= rest - 1) {
      if (((this.covers[lowestBit(rest)] as number) & this.occupied) === 0) uncovered |= rest & -rest;
    }
    return uncovered;
  }

  /** Plays a top card for good. Says whether that turned up another. */
  play(column: number): boolean {
    this.tray = this.topRank(column);
    this.lift(column);
    const uncovered = this.uncoveredBy(column);
    this.faceDown ^= uncovered;
    for (let rest = uncovered; rest !== 0; rest &= rest - 1) {
      const rank = this.topRank(lowestBit(rest));
      count(this.unseen, rank, -1);
      count(this.showing, rank, 1);
      this.toggleTop(lowestBit(rest));
    }
    return uncovered !== 0;
  }

  /** With no stock left it ends the game, by leaving nothing on the tray. */
  draw(): void {
    this.tray = this.rankAt(this.heights.length, this.stock - 1);
    if (this.stock === 0) return;
    this.stock--;
    count(this.unseen, this.tray, -1);
  }

  private toggleTop(column: number): void {
    const rank = this.topRank(column);
    if (rank > 0) this.tops[rank] = (this.tops[rank] as number) ^ (1 << column);
  }
}

function count(counts: Uint8Array, index: number, change: number): void {
  counts[index] = (counts[index] as number) + change;
}
