import { highestBit, lowestBit } from "../bits.ts";
import {
  cardAt,
  cardOfSuit,
  LADDERS,
  ladderOf,
  RUNG_BITS,
  rankIndex,
  rungOf,
  SUIT_COUNT,
  suitIndex,
} from "./cards.ts";
import { homeCount, isSafe } from "./home.ts";
import type { PackedDeal } from "./packed-deal.ts";
import { PackedPosition } from "./packed-position.ts";
import { cardIn, HOMEWARD, isHomeward, isNextHome, play, sendSafeCardsHome } from "./steps.ts";

/** Lists the steps worth trying, each with its props: deck cards, as a ladder's mask, laid down to make room. */
export class Successors {
  count = 0;
  readonly from: PackedPosition;
  /** The position that `make` made last. */
  readonly next: PackedPosition;
  private readonly usesSafety: boolean;
  private readonly drawsWhenNeeded: boolean;
  private readonly stopsAtSafeCard: boolean;
  private readonly steps: number[] = [];
  private readonly props: number[] = [];
  private readonly open = new Int32Array(LADDERS);

  constructor(deal: PackedDeal, without: readonly string[]) {
    this.from = new PackedPosition(deal);
    this.next = new PackedPosition(deal);
    this.usesSafety = !without.includes("safe-cards");
    this.drawsWhenNeeded = deal.draw === 1 && !deal.limitsPasses && !without.includes("draw-when-needed");
    this.stopsAtSafeCard = deal.draw === 1 && deal.limitsPasses && this.usesSafety;
  }

  list(): void {
    const { from, open } = this;
    this.count = 0;
    const emptyRung = from.emptyRung();
    for (let ladder = 0; ladder < LADDERS; ladder++) open[ladder] = from.openRungs(ladder) | emptyRung;
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.listFoundationSteps(suit);
    // With no anchor left, there is nothing else for a deck card to wait for.
    if (!this.drawsWhenNeeded || from.heights === 0) this.listDeckSteps();
    for (let ladder = 0; ladder < LADDERS; ladder++) {
      for (let rest = from.anchors.on(ladder); rest !== 0; rest &= rest - 1) {
        this.addToColumn(cardAt(ladder, lowestBit(rest)));
      }
    }
  }

  /** Makes a listed step, with all that goes before and after it. */
  make(index: number, log?: number[]): PackedPosition {
    const next = this.next.copy(this.from);
    const step = this.steps[index] as number;
    const card = cardIn(step);
    for (let props = this.props[index] as number; props !== 0; ) {
      const highest = highestBit(props);
      play(next, cardAt(ladderOf(card), highest), log);
      props ^= 1 << highest;
    }
    if (isHomeward(step)) {
      const suit = suitIndex(card);
      for (let rank = homeCount(next.home, suit); rank < rankIndex(card); rank++) {
        play(next, cardOfSuit(suit, rank) | HOMEWARD, log);
      }
    }
    play(next, step, log);
    return this.settle(next, log);
  }

  settle(packed: PackedPosition, log?: number[]): PackedPosition {
    if (this.usesSafety) sendSafeCardsHome(packed, packed.deal.draw === 1, log);
    return packed;
  }

  private listFoundationSteps(suit: number): void {
    const { from } = this;
    let rank = homeCount(from.home, suit);
    if (rank > 0 && !(this.usesSafety && isSafe(from.home, suit, rank - 1))) {
      this.addToColumn(cardOfSuit(suit, rank - 1));
    }
    while (this.drawsWhenNeeded && from.inDeck.has(cardOfSuit(suit, rank))) rank++;
    const card = cardOfSuit(suit, rank);
    if (from.showing.has(card)) this.addOnceOpen(card | HOMEWARD, rungOf(card), 0);
  }

  private listDeckSteps(): void {
    const { from } = this;
    const first = from.deal.limitsPasses ? from.reachableThisPass() : 0;
    if (this.listPlaces(first)) this.listPlaces(from.reachable() & ~first);
  }

  /** Says whether the draws go on past these places. Drawing one, it never pays to pass a safe card. */
  private listPlaces(places: number): boolean {
    const { from } = this;
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const card = from.deal.deck[lowestBit(rest)] as number;
      const goesHome = isNextHome(from, card);
      const isLast = goesHome && this.stopsAtSafeCard && isSafe(from.home, suitIndex(card), rankIndex(card));
      if (!isLast) this.addToColumn(card);
      if (goesHome) this.add(card | HOMEWARD, 0);
      if (isLast) return false;
    }
    return true;
  }

  private addToColumn(card: number): void {
    this.addOnceOpen(card, rungOf(card) << RUNG_BITS, 0);
  }

  /** Adds a step that needs an open rung, once for each way in which the deck can open it. */
  private addOnceOpen(step: number, rung: number, props: number): void {
    const ladder = ladderOf(cardIn(step));
    if (((this.open[ladder] as number) & rung) !== 0) {
      this.add(step, props);
    } else if (this.drawsWhenNeeded) {
      for (let rest = this.from.inDeck.on(ladder) & rung; rest !== 0; rest &= rest - 1) {
        this.addOnceOpen(step, rung << RUNG_BITS, props | (rest & -rest));
      }
    }
  }

  private add(step: number, props: number): void {
    this.steps[this.count] = step;
    this.props[this.count++] = props;
  }
}
