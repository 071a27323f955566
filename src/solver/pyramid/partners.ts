import { KING } from "../../cards/card.ts";
import { countBits, lowestBit } from "../bits.ts";
import type { Places } from "../keyed/places.ts";

/** Finds positions in which the pyramid's cards of two matching ranks cannot all have a partner. */
export class Partners {
  private readonly places: Places;
  private readonly deckOfRank: Int32Array;
  /** By place, the places that must go before it, however indirectly. */
  private readonly blockers: Int32Array;

  constructor(places: Places, deckOfRank: Int32Array) {
    this.places = places;
    this.deckOfRank = deckOfRank;
    this.blockers = places.covers.slice();
    for (let place = this.blockers.length - 1; place >= 0; place--) {
      for (let rest = places.covers[place] as number; rest !== 0; rest &= rest - 1) {
        this.blockers[place] = (this.blockers[place] as number) | (this.blockers[lowestBit(rest)] as number);
      }
    }
  }

  /** Whether this rank and its match can still be cleared, if the deck's cards came just when wanted. */
  suffice(pyramid: number, deck: number, rank: number): boolean {
    const { places, deckOfRank } = this;
    const ours = pyramid & (places.ofRank[rank] as number);
    const theirs = pyramid & (places.ofRank[KING - rank] as number);
    const oursShort = countBits(ours) - countBits(deck & (deckOfRank[KING - rank] as number));
    const theirsShort = countBits(theirs) - countBits(deck & (deckOfRank[rank] as number));
    return this.canPair(ours, theirs, Math.max(oursShort, theirsShort));
  }

  /** Whether so many pairs can be made within the pyramid, with neither card of a pair under the other. */
  private canPair(ours: number, theirs: number, pairs: number): boolean {
    if (pairs <= 0) return true;
    if (ours === 0) return false;
    const place = lowestBit(ours);
    const others = ours & (ours - 1);
    for (let rest = theirs & ~(this.blockers[place] as number); rest !== 0; rest &= rest - 1) {
      const partner = lowestBit(rest);
      if (((this.blockers[partner] as number) >> place) & 1) continue;
      if (this.canPair(others, theirs & ~(1 << partner), pairs - 1)) return true;
    }
    return this.canPair(others, theirs, pairs);
  }
}
