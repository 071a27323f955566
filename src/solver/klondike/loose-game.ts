import { countBits, lowestBit } from "../bits.ts";
import { type Frontier, WON } from "../keyed/model.ts";
import type { Relaxation } from "../keyed/screen.ts";
import { cardAt, cardOfSuit, LADDERS, RUNG_BITS, rankIndex, SUIT_COUNT, suitIndex } from "./cards.ts";
import { reachableInThrees, wasteAfterTaking } from "./deck.ts";
import { homeCount, isSafe, withCardHome, withHomeCount } from "./home.ts";
import { deckIn, heightsIn, highWord, homeIn, lowWord, wasteIn } from "./key.ts";
import type { PackedDeal } from "./packed-deal.ts";
import { PackedPosition } from "./packed-position.ts";
import { WildCards } from "./wild-cards.ts";

/**
 * Klondike in which all but the deck's first few cards are wild. Every real win is a win here, and with
 * most of the deck out of the key there are far fewer positions. The first few are drawn in threes.
 */
export class LooseGame implements Relaxation {
  /** Holds the wild cards in its deck, whatever they are doing. */
  private readonly packed: PackedPosition;
  private readonly wild: WildCards;
  private readonly tamePlaces: number;
  private readonly wildPlaces: number;
  private readonly usesSafety: boolean;

  constructor(deal: PackedDeal, tameCount: number, without: readonly string[]) {
    this.packed = new PackedPosition(deal);
    this.wild = new WildCards(deal.deck.slice(tameCount));
    this.tamePlaces = this.packed.deck & ((1 << tameCount) - 1);
    this.wildPlaces = this.packed.deck ^ this.tamePlaces;
    this.usesSafety = !without.includes("safe-cards");
  }

  offerRelaxed(high: number, low: number, time: number, frontier: Frontier): void {
    // Passes are never limited here, so a waste of whole threes reaches no more than a new pass does.
    const waste = wasteIn(time) % 3 === 0 ? 0 : wasteIn(time);
    const deck = deckIn(low) & this.tamePlaces;
    const home = this.wild.lowered(homeIn(high, low));
    this.offer(heightsIn(high), home, deck, waste < countBits(deck) ? waste : 0, frontier);
  }

  offerSuccessors(high: number, low: number, waste: number, frontier: Frontier): void {
    const { packed, wild } = this;
    packed.load(heightsIn(high), homeIn(high, low), deckIn(low) | this.wildPlaces, waste);
    const raised = wild.raised(packed.home);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (this.isSafe(raised, suit, homeCount(raised, suit)) && this.offerHomeward(raised, suit, frontier))
        return;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.offerTakeBack(raised, suit, frontier);
    this.offerDeckSteps(raised, frontier);
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.offerHomeward(raised, suit, frontier);
    wild.canProp(packed, packed.home);
    for (let ladder = 0; ladder < LADDERS; ladder++) {
      for (let rest = packed.anchors.on(ladder); rest !== 0; rest &= rest - 1) {
        const card = cardAt(ladder, lowestBit(rest));
        if (wild.canOpen(card + RUNG_BITS)) this.offerAfterMoving(card, packed.home, frontier);
      }
    }
  }

  private isSafe(raised: number, suit: number, rank: number): boolean {
    return this.usesSafety && isSafe(raised, suit, rank);
  }

  /** Says whether the suit's next card could go home from a column. */
  private offerHomeward(raised: number, suit: number, frontier: Frontier): boolean {
    const { packed, wild } = this;
    const card = cardOfSuit(suit, homeCount(raised, suit));
    const home = withCardHome(packed.home, card);
    const isLegal = packed.showing.has(card) && wild.canProp(packed, home) && wild.canOpen(card);
    if (isLegal) this.offerAfterMoving(card, home, frontier);
    return isLegal;
  }

  private offerTakeBack(raised: number, suit: number, frontier: Frontier): void {
    const { packed, wild } = this;
    const rank = homeCount(packed.home, suit) - 1;
    if (rank < 0 || this.isSafe(raised, suit, rank)) return;
    const card = cardOfSuit(suit, rank);
    const home = wild.lowered(withHomeCount(packed.home, suit, rank));
    if (wild.canProp(packed, home) && wild.canOpen(card + RUNG_BITS))
      this.offerAfterMoving(card, home, frontier);
  }

  /** The last tame card is always in reach, since taking the wild card after it would uncover it. */
  private offerDeckSteps(raised: number, frontier: Frontier): void {
    const { packed, wild } = this;
    const deck = packed.deck & this.tamePlaces;
    for (let rest = reachableInThrees(deck, packed.waste); rest !== 0; rest &= rest - 1) {
      const place = rest & -rest;
      const card = packed.deal.deck[lowestBit(place)] as number;
      const waste = wasteAfterTaking(deck, place);
      if (wild.canProp(packed, packed.home) && wild.canOpen(card + RUNG_BITS)) {
        this.offer(packed.heights, packed.home, deck ^ place, waste, frontier);
      }
      const home = withCardHome(packed.home, card);
      if (homeCount(raised, suitIndex(card)) === rankIndex(card) && wild.canProp(packed, home)) {
        this.offer(packed.heights, home, deck ^ place, waste, frontier);
      }
    }
  }

  private offerAfterMoving(card: number, home: number, frontier: Frontier): void {
    const { packed } = this;
    const heights = packed.heights - (packed.anchors.has(card) ? (packed.deal.stride[card] as number) : 0);
    this.offer(heights, home, packed.deck & this.tamePlaces, packed.waste, frontier);
  }

  private offer(heights: number, home: number, deck: number, waste: number, frontier: Frontier): void {
    const grade = heights === 0 && deck === 0 ? WON : WON + 1;
    frontier.offer(highWord(heights, home, waste), lowWord(deck, home), waste, grade);
  }
}
