import { ACE, type Card, KING, rankOf } from "../../cards/card.ts";
import type { Pile } from "../../games/position.ts";
import { type RunRules, ranksPlayedOn } from "../../games/run/family.ts";
import { highestBit, lowestBit } from "../bits.ts";
import { evenTally, oddTally } from "./bound.ts";

const LEFT_COLUMNS = 4;
/** Rows of the look-up tables are this many bits apart: room for ranks 1 to 13. */
const RANK_BITS = 4;

/** By rank, a mask of the ranks that it can be played on. */
function hostsUnder(rules: RunRules): Uint16Array {
  const hosts = new Uint16Array(KING + 1);
  for (let host = ACE; host <= KING; host++) {
    for (const rank of ranksPlayedOn(rules, host)) (hosts[rank] as number) |= 1 << host;
  }
  return hosts;
}

/** Look-up tables for every combination of heights of a few columns. */
class Half {
  readonly strides: number[] = [];
  readonly size: number;
  /** By combination and tray rank, a mask of the columns that can play. */
  readonly playable: Uint8Array;
  /** By combination and column, the rank of the free card, or 0. */
  readonly freeRank: Uint8Array;
  readonly cardsLeft: Uint8Array;
  readonly oddRanks: Int32Array;
  readonly evenRanks: Int32Array;

  constructor(
    columns: readonly Pile[],
    firstColumn: number,
    private readonly hosts: Uint16Array,
  ) {
    const size = columns.reduce((product, cards) => product * (cards.length + 1), 1);
    this.size = size;
    this.playable = new Uint8Array(size << RANK_BITS);
    this.freeRank = new Uint8Array(size << RANK_BITS);
    this.cardsLeft = new Uint8Array(size);
    this.oddRanks = new Int32Array(size);
    this.evenRanks = new Int32Array(size);
    let stride = 1;
    for (const [index, cards] of columns.entries()) {
      this.strides.push(stride);
      for (const [below, card] of cards.entries()) {
        this.addFreeCard(firstColumn + index, rankOf(card), below + 1, stride);
      }
      stride *= cards.length + 1;
    }
  }

  /** Copies the combinations in which this column is empty, and adds its free card to the copies. */
  private addFreeCard(column: number, rank: number, height: number, stride: number): void {
    const { playable, freeRank, cardsLeft, oddRanks, evenRanks } = this;
    // Every rank has two hosts, or one that serves as both.
    const lowerHost = lowestBit(this.hosts[rank] as number);
    const upperHost = highestBit(this.hosts[rank] as number);
    const first = height * stride;
    playable.copyWithin(first << RANK_BITS, 0, stride << RANK_BITS);
    freeRank.copyWithin(first << RANK_BITS, 0, stride << RANK_BITS);
    for (let emptied = 0; emptied < stride; emptied++) {
      const combination = first + emptied;
      const row = combination << RANK_BITS;
      (playable[row + lowerHost] as number) |= 1 << column;
      (playable[row + upperHost] as number) |= 1 << column;
      freeRank[row + column] = rank;
      cardsLeft[combination] = (cardsLeft[emptied] as number) + height;
      oddRanks[combination] = (oddRanks[combination - stride] as number) + oddTally(rank);
      evenRanks[combination] = (evenRanks[combination - stride] as number) + evenTally(rank);
    }
  }
}

/**
 * Golf's columns only shrink, so their heights say all about them. A set of heights is one small number,
 * in two halves that each index their own tables.
 */
export class Heights {
  /** The heights that the search starts from. No other set has a larger number. */
  readonly start: number;
  private readonly columns: readonly Pile[];
  private readonly left: Half;
  private readonly right: Half;
  private readonly leftBits: number;
  private readonly leftMask: number;
  private readonly strides: Int32Array;

  constructor(
    columns: readonly Pile[],
    readonly rules: RunRules,
  ) {
    const hosts = hostsUnder(rules);
    this.columns = columns;
    this.left = new Half(columns.slice(0, LEFT_COLUMNS), 0, hosts);
    this.right = new Half(columns.slice(LEFT_COLUMNS), LEFT_COLUMNS, hosts);
    this.leftBits = 32 - Math.clz32(this.left.size - 1);
    this.leftMask = (1 << this.leftBits) - 1;
    const rightStrides = this.right.strides.map((stride) => stride << this.leftBits);
    this.strides = Int32Array.from([...this.left.strides, ...rightStrides]);
    this.start = ((this.right.size - 1) << this.leftBits) | (this.left.size - 1);
  }

  /** A mask of the columns whose free card goes on this rank. */
  playable(heights: number, trayRank: number): number {
    return (
      (this.left.playable[((heights & this.leftMask) << RANK_BITS) | trayRank] as number) |
      (this.right.playable[((heights >> this.leftBits) << RANK_BITS) | trayRank] as number)
    );
  }

  freeRank(heights: number, column: number): number {
    return (
      (this.left.freeRank[((heights & this.leftMask) << RANK_BITS) | column] as number) |
      (this.right.freeRank[((heights >> this.leftBits) << RANK_BITS) | column] as number)
    );
  }

  cardsLeft(heights: number): number {
    return (
      (this.left.cardsLeft[heights & this.leftMask] as number) +
      (this.right.cardsLeft[heights >> this.leftBits] as number)
    );
  }

  /** A tally of the odd ranks left in the columns. */
  oddRanks(heights: number): number {
    return (
      (this.left.oddRanks[heights & this.leftMask] as number) +
      (this.right.oddRanks[heights >> this.leftBits] as number)
    );
  }

  evenRanks(heights: number): number {
    return (
      (this.left.evenRanks[heights & this.leftMask] as number) +
      (this.right.evenRanks[heights >> this.leftBits] as number)
    );
  }

  afterPlaying(heights: number, column: number): number {
    return heights - (this.strides[column] as number);
  }

  /** For each column that has lost a card, the last one that it lost and the heights before that. */
  lastPlayed(heights: number): { card: Card; before: number }[] {
    return this.columns.flatMap((cards, column) => {
      const stride = this.strides[column] as number;
      const half = column < LEFT_COLUMNS ? heights & this.leftMask : heights;
      const card = cards[Math.floor(half / stride) % (cards.length + 1)];
      return card ? { card, before: heights + stride } : [];
    });
  }
}
