import { type Card, KING, rankOf } from "../../cards/card.ts";
import type { Overlaps } from "../../games/overlap.ts";
import { type Column, type Position, pileNumber, topCard } from "../../games/position.ts";
import { lowestBit, maskOf } from "../bits.ts";

/** The overlapping places of TriPeaks or Pyramid, each a bit in a mask. */
export class Places {
  readonly cards: readonly (Card | undefined)[];
  /** 0 for an empty place. */
  readonly ranks: Uint8Array;
  readonly occupied: number;
  /** By rank, the places that hold it. */
  readonly ofRank = new Int32Array(KING + 1);
  /** By place, the places that lie directly on it. */
  readonly covers: Int32Array;

  constructor(position: Position, columns: readonly Column[], overlaps: Overlaps) {
    this.cards = columns.map((place) => topCard(position, place));
    this.ranks = Uint8Array.from(this.cards.map((card) => (card ? rankOf(card) : 0)));
    this.occupied = maskOf(this.cards, Boolean);
    for (const [place, rank] of this.ranks.entries()) {
      this.ofRank[rank] = (this.ofRank[rank] as number) | (1 << place);
    }
    const maskOver = (place: Column) =>
      (overlaps[place] ?? []).reduce((mask, cover) => mask | (1 << (pileNumber(cover) - 1)), 0);
    this.covers = Int32Array.from(columns.map(maskOver));
  }

  /** Those of `among` that remain, with nothing on them. */
  free(remaining: number, among = remaining): number {
    let free = 0;
    for (let rest = remaining & among; rest !== 0; rest &= rest - 1) {
      if (((this.covers[lowestBit(rest)] as number) & remaining) === 0) free |= rest & -rest;
    }
    return free;
  }
}
