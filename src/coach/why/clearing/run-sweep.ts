import { type Card, KING, PACK, packIndex, rankOf } from "../../../cards/card.ts";
import { type Column, type Position, pile, pileOf } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { lowestBit } from "../../../solver/bits.ts";
import { coversOf, hostRanks, tableauOf, turnsOf } from "../layout.ts";
import {
  bitsOf,
  type CardBits,
  type Clearances,
  sizeOf,
  type TimedSweep,
  WORDS,
  withoutSubsets,
} from "./clearances.ts";

/** Seven columns of five cards can stand in 6^7 ways, and the three peaks in far fewer. */
const MOST_POSITIONS = 280_000;

export interface RunSweep extends TimedSweep {
  /** How many positions it visited. */
  readonly size: number;
  readonly best: Clearances;
  /** The fewest turns of the stock after which any line has cleared just these cards. */
  readonly turnsTo: (gone: CardBits) => number;
}

/** A card of the table. */
interface Piece {
  /** What it adds to the standing by going. A standing has a digit for each column: how many of its cards are gone. */
  readonly weight: number;
  /** A bit for each rank that it can be played on. */
  readonly hosts: number;
  readonly covers: CardBits;
  /** The cards that may be free once it has gone. */
  readonly beneath: readonly number[];
}

function piecesOf(game: RunGame, start: Position, weights: readonly number[]): (Piece | undefined)[] {
  const tableau = tableauOf(start);
  const covers = new Map(tableau.map((card) => [card, coversOf(game, start, card)]));
  const isStraightUnder = (card: Card, cover: Card) =>
    covers.get(card)?.includes(cover) && !covers.get(card)?.some((each) => covers.get(each)?.includes(cover));
  return PACK.map(
    (card) =>
      covers.get(card) && {
        weight: weights[game.columns.indexOf(pileOf(start, card) as Column)] as number,
        hosts: hostRanks(game, rankOf(card)).reduce((ranks, rank) => ranks | (1 << rank), 0),
        covers: bitsOf(covers.get(card) ?? []),
        beneath: tableau.filter((other) => isStraightUnder(other, card)).map(packIndex),
      },
  );
}

/**
 * Goes through the stock once, playing every run from everything cleared so far. The same cards gone and the
 * same rank on the tray need no second visit, since the first had at least as many turns to come.
 */
class Runs {
  private count = 0;
  private turn = 0;
  private readonly pieces: readonly (Piece | undefined)[];
  /** For each rank, the words of the cards that can be played on it. */
  private readonly guests: Int32Array;
  private readonly firstTurns = new Float64Array(PACK.length).fill(Infinity);
  /** Each standing's number, plus one. Golf fills a table of them all, and TriPeaks reaches few of very many. */
  private readonly numbers: Record<number, number | undefined>;

  // By a position's number.
  private readonly standings: Int32Array;
  private readonly gone: Int32Array;
  private readonly free: Int32Array;
  /** A bit for each rank that a free card can be played on, and that has not been on the tray yet. */
  private readonly untried: Uint16Array;
  private readonly leadsOn: Uint8Array;
  private readonly reachedOn: Uint8Array;

  constructor(game: RunGame, start: Position) {
    let standings = 1;
    const weights = game.columns.map((column) => {
      const weight = standings;
      standings *= pile(start, column).length + 1;
      return weight;
    });
    const most = Math.min(standings, MOST_POSITIONS);
    this.pieces = piecesOf(game, start, weights);
    this.guests = new Int32Array(WORDS * (KING + 1));
    for (let rank = 1; rank <= KING; rank++)
      this.guests.set(
        bitsOf(PACK.filter((_, card) => (this.pieces[card]?.hosts ?? 0) & (1 << rank))),
        WORDS * rank,
      );
    this.numbers = standings === most ? new Int32Array(most) : {};
    this.standings = new Int32Array(most);
    this.gone = new Int32Array(WORDS * most);
    this.free = new Int32Array(WORDS * most);
    this.untried = new Uint16Array(most);
    this.leadsOn = new Uint8Array(most);
    this.reachedOn = new Uint8Array(most);
    this.free.set(bitsOf(tableauOf(start).filter((card) => coversOf(game, start, card).length === 0)));
    this.enter(0);
  }

  run(turned: readonly Card[]): RunSweep {
    for (const rank of turned.map(rankOf)) {
      for (let index = this.count - 1; index >= 0; index--)
        if ((this.untried[index] as number) & (1 << rank)) this.playOn(index, rank);
      this.turn++;
    }
    const ends: CardBits[] = [];
    for (let index = 0; index < this.count; index++)
      if (!this.leadsOn[index])
        ends.push([this.gone[WORDS * index] as number, this.gone[WORDS * index + 1] as number]);
    const clearances = withoutSubsets(ends);
    return {
      clearances,
      size: this.count,
      best: clearances.filter((gone) => sizeOf(gone) === sizeOf(clearances[0] as CardBits)),
      firstTurn: (card) => this.firstTurns[packIndex(card)] as number,
      turnsTo: (gone) => this.turnsTo(gone),
    };
  }

  private turnsTo(gone: CardBits): number {
    let standing = 0;
    for (let word = 0; word < WORDS; word++)
      for (let cards = gone[word] as number; cards !== 0; cards &= cards - 1)
        standing += (this.pieces[32 * word + lowestBit(cards)] as Piece).weight;
    const index = (this.numbers[standing] ?? 0) - 1;
    // Cards that could not have gone without others have the standing of those that lie on them.
    const isSame =
      index >= 0 && this.gone[WORDS * index] === gone[0] && this.gone[WORDS * index + 1] === gone[1];
    return isSame ? (this.reachedOn[index] as number) : Infinity;
  }

  private playOn(index: number, rank: number): void {
    const { untried, firstTurns, turn } = this;
    untried[index] = (untried[index] as number) ^ (1 << rank);
    this.leadsOn[index] = 1;
    for (let word = 0; word < WORDS; word++) {
      let cards = (this.free[WORDS * index + word] as number) & (this.guests[WORDS * rank + word] as number);
      for (; cards !== 0; cards &= cards - 1) {
        const card = 32 * word + lowestBit(cards);
        const standing = (this.standings[index] as number) + (this.pieces[card] as Piece).weight;
        const next = (this.numbers[standing] || this.enterAfter(index, card, standing)) - 1;
        if (turn < (firstTurns[card] as number)) firstTurns[card] = turn;
        if ((untried[next] as number) & (1 << ((card >> 2) + 1))) this.playOn(next, (card >> 2) + 1);
      }
    }
  }

  private enterAfter(index: number, card: number, standing: number): number {
    const { gone, free } = this;
    const [from, to] = [WORDS * index, WORDS * this.count];
    for (let word = 0; word < WORDS; word++) {
      const bit = word === card >> 5 ? 1 << card : 0;
      gone[to + word] = (gone[from + word] as number) | bit;
      free[to + word] = (free[from + word] as number) ^ bit;
    }
    for (const under of (this.pieces[card] as Piece).beneath) {
      const { covers } = this.pieces[under] as Piece;
      const left =
        ((covers[0] as number) & ~(gone[to] as number)) | ((covers[1] as number) & ~(gone[to + 1] as number));
      if (left === 0) free[to + (under >> 5)] = (free[to + (under >> 5)] as number) | (1 << under);
    }
    return this.enter(standing);
  }

  private enter(standing: number): number {
    const index = this.count++;
    let hosts = 0;
    for (let word = 0; word < WORDS; word++)
      for (let cards = this.free[WORDS * index + word] as number; cards !== 0; cards &= cards - 1)
        hosts |= (this.pieces[32 * word + lowestBit(cards)] as Piece).hosts;
    this.untried[index] = hosts;
    this.standings[index] = standing;
    this.reachedOn[index] = this.turn;
    this.numbers[standing] = this.count;
    return this.count;
  }
}

export const sweepRuns = (game: RunGame, start: Position): RunSweep =>
  new Runs(game, start).run(turnsOf(start));
