import { countBits, lowestBit } from "../bits.ts";
import { type Frontier, WON } from "../keyed/model.ts";
import type { Relaxation } from "../keyed/screen.ts";
import { cardAt, cardOfSuit, LADDERS, RUNG_BITS, rankIndex, SUIT_COUNT, suitIndex } from "./cards.ts";
import { reachableInThrees, wasteAfterTaking } from "./deck.ts";
import { homeCount, isSafe, withCardHome, withHomeCount } from "./home.ts";
import { deckIn, heightsIn, highWord, homeIn, lowWord } from "./key.ts";
import type { Layout } from "./layout.ts";
import { Table } from "./table.ts";
import { WildCards } from "./wild-cards.ts";

/**
 * Klondike in which all but the deck's first few cards are wild. Every real win is a win here, and with
 * most of the deck out of the key there are far fewer positions. The first few are drawn in threes.
 */
export class LooseGame implements Relaxation {
  /** Holds the wild cards in its deck, whatever they are doing. */
  private readonly table: Table;
  private readonly wild: WildCards;
  private readonly tamePlaces: number;
  private readonly wildPlaces: number;
  private readonly usesSafety: boolean;

  constructor(layout: Layout, tameCount: number, without: readonly string[]) {
    this.table = new Table(layout);
    this.wild = new WildCards(layout.deck.slice(tameCount));
    this.tamePlaces = this.table.deck & ((1 << tameCount) - 1);
    this.wildPlaces = this.table.deck ^ this.tamePlaces;
    this.usesSafety = !without.includes("safe-cards");
  }

  offerRelaxed(high: number, low: number, waste: number, frontier: Frontier): void {
    const deck = deckIn(low) & this.tamePlaces;
    const home = this.wild.lowered(homeIn(high, low));
    this.offer(heightsIn(high), home, deck, waste < countBits(deck) ? waste : 0, frontier);
  }

  offerSuccessors(high: number, low: number, waste: number, frontier: Frontier): void {
    const { table, wild } = this;
    table.load(heightsIn(high), homeIn(high, low), deckIn(low) | this.wildPlaces, waste);
    const raised = wild.raised(table.home);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (this.isSafe(raised, suit, homeCount(raised, suit)) && this.offerHomeward(raised, suit, frontier))
        return;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.offerTakeBack(raised, suit, frontier);
    this.offerDeckSteps(raised, frontier);
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.offerHomeward(raised, suit, frontier);
    wild.canProp(table, table.home);
    for (let ladder = 0; ladder < LADDERS; ladder++) {
      for (let rest = table.anchors.on(ladder); rest !== 0; rest &= rest - 1) {
        const card = cardAt(ladder, lowestBit(rest));
        if (wild.canOpen(card + RUNG_BITS)) this.offerAfterMoving(card, table.home, frontier);
      }
    }
  }

  private isSafe(raised: number, suit: number, rank: number): boolean {
    return this.usesSafety && isSafe(raised, suit, rank);
  }

  /** Says whether the suit's next card could go home from a column. */
  private offerHomeward(raised: number, suit: number, frontier: Frontier): boolean {
    const { table, wild } = this;
    const card = cardOfSuit(suit, homeCount(raised, suit));
    const home = withCardHome(table.home, card);
    const isLegal = table.showing.has(card) && wild.canProp(table, home) && wild.canOpen(card);
    if (isLegal) this.offerAfterMoving(card, home, frontier);
    return isLegal;
  }

  private offerTakeBack(raised: number, suit: number, frontier: Frontier): void {
    const { table, wild } = this;
    const rank = homeCount(table.home, suit) - 1;
    if (rank < 0 || this.isSafe(raised, suit, rank)) return;
    const card = cardOfSuit(suit, rank);
    const home = wild.lowered(withHomeCount(table.home, suit, rank));
    if (wild.canProp(table, home) && wild.canOpen(card + RUNG_BITS))
      this.offerAfterMoving(card, home, frontier);
  }

  /** The last tame card is always in reach, since taking the wild card after it would uncover it. */
  private offerDeckSteps(raised: number, frontier: Frontier): void {
    const { table, wild } = this;
    const deck = table.deck & this.tamePlaces;
    for (let rest = reachableInThrees(deck, table.waste); rest !== 0; rest &= rest - 1) {
      const place = rest & -rest;
      const card = table.layout.deck[lowestBit(place)] as number;
      const waste = wasteAfterTaking(deck, place);
      if (wild.canProp(table, table.home) && wild.canOpen(card + RUNG_BITS)) {
        this.offer(table.heights, table.home, deck ^ place, waste, frontier);
      }
      const home = withCardHome(table.home, card);
      if (homeCount(raised, suitIndex(card)) === rankIndex(card) && wild.canProp(table, home)) {
        this.offer(table.heights, home, deck ^ place, waste, frontier);
      }
    }
  }

  private offerAfterMoving(card: number, home: number, frontier: Frontier): void {
    const { table } = this;
    const heights = table.heights - (table.anchors.has(card) ? (table.layout.stride[card] as number) : 0);
    this.offer(heights, home, table.deck & this.tamePlaces, table.waste, frontier);
  }

  private offer(heights: number, home: number, deck: number, waste: number, frontier: Frontier): void {
    const grade = heights === 0 && deck === 0 ? WON : WON + 1;
    frontier.offer(highWord(heights, home, waste), lowWord(deck, home), waste, grade);
  }
}
