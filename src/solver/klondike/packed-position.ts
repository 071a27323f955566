import { countBits, lowestBit } from "../bits.ts";
import { CardSet } from "./card-set.ts";
import {
  EMPTY_COLUMN,
  KINGS,
  NO_CARD,
  RUNG_BITS,
  rankIndex,
  rungsWithMore,
  suitIndex,
  WHOLE_LADDER,
} from "./cards.ts";
import { reachableInThrees, reachableThisPass, wasteAfterTaking } from "./deck.ts";
import { addCardsHome, withCardHome, withHomeCount } from "./home.ts";
import type { PackedColumn, PackedDeal } from "./packed-deal.ts";

/**
 * A Klondike position, without saying which of two twins a run lies on: it can cross from one to the other
 * and back, so it is enough to count each rung's cards and the cards that lie on them.
 */
export class PackedPosition {
  readonly deal: PackedDeal;
  /** The cards of each column's top run. */
  readonly showing = new CardSet();
  /** The anchors among them. */
  readonly anchors = new CardSet();
  readonly inDeck = new CardSet();
  heights = 0;
  /** The sum of the squares of the columns' counts of anchors, so that a deep column counts for most. */
  burial = 0;
  home = 0;
  deck = 0;
  /** Exact with limited passes. Otherwise always 0 when drawing one, where the draws reach every card. */
  waste = 0;
  /** The redeals made since the start, counted only where they are limited. */
  turns = 0;

  /** Starts as the search does. */
  constructor(deal: PackedDeal) {
    this.deal = deal;
    this.load(deal.heights, deal.home, (1 << deal.deck.length) - 1, deal.wasteCount);
  }

  load(heights: number, home: number, deck: number, waste: number, turns = 0): void {
    const { deal, showing, anchors, inDeck } = this;
    this.heights = heights;
    this.home = home;
    this.setWaste(waste);
    this.turns = turns;
    // Positions loaded one after another tend to be alike.
    for (let changed = this.deck ^ deck; changed !== 0; changed &= changed - 1) {
      inDeck.toggle(deal.deck[lowestBit(changed)] as number);
    }
    this.deck = deck;
    // Collects the cards that are anywhere else, and then takes the complement.
    showing.set(inDeck.first, inDeck.second);
    addCardsHome(showing, home);
    anchors.set(0, 0);
    this.burial = 0;
    for (let index = 0, digits = heights; digits !== 0; index++) {
      const column = deal.columns[index] as PackedColumn;
      const base = column.anchors.length + 1;
      const height = digits % base;
      digits = (digits / base) | 0;
      showing.addRow(column.buried, height);
      this.burial += height * height;
      if (height > 0) anchors.toggle(column.anchors[height - 1] as number);
    }
    showing.set(WHOLE_LADDER ^ showing.first, WHOLE_LADDER ^ showing.second);
  }

  copy(other: PackedPosition): this {
    this.showing.set(other.showing.first, other.showing.second);
    this.anchors.set(other.anchors.first, other.anchors.second);
    this.inDeck.set(other.inDeck.first, other.inDeck.second);
    this.heights = other.heights;
    this.burial = other.burial;
    this.home = other.home;
    this.deck = other.deck;
    this.waste = other.waste;
    this.turns = other.turns;
    return this;
  }

  setWaste(count: number): void {
    const { limitsPasses, draw } = this.deal;
    this.waste = !limitsPasses && (draw === 1 || count % 3 === 0) ? 0 : count;
  }

  /** The rungs of a ladder that show a card with nothing on it. Either twin can be made that card. */
  openRungs(ladder: number): number {
    const showing = this.showing.on(ladder);
    return rungsWithMore(showing, (showing & ~this.anchors.on(ladder)) << RUNG_BITS);
  }

  /** The rung above the Kings if a column is empty, and otherwise no rung. */
  emptyRung(): number {
    return this.emptyColumns() > 0 ? EMPTY_COLUMN : 0;
  }

  emptyColumns(): number {
    const { showing, anchors } = this;
    const inFirst = countBits(anchors.first | (showing.first & KINGS));
    return this.deal.columns.length - inFirst - countBits(anchors.second | (showing.second & KINGS));
  }

  /** The places in the deck whose card can be brought to the top of the waste. */
  reachable(): number {
    const { deal, deck } = this;
    if (deal.limitsPasses && this.turns === deal.redeals) return this.reachableThisPass();
    if (deal.draw === 1) return deck;
    return reachableInThrees(deck, this.waste);
  }

  /** With limited passes, those that take no redeal. */
  reachableThisPass(): number {
    return reachableThisPass(this.deck, this.waste, this.deal.draw);
  }

  toColumn(card: number): void {
    if (!this.lift(card)) this.home = withHomeCount(this.home, suitIndex(card), rankIndex(card));
    this.showing.toggle(card);
  }

  toHome(card: number): void {
    this.lift(card);
    this.home = withCardHome(this.home, card);
  }

  /** Takes a card from its column or the deck. Says whether it was there. */
  private lift(card: number): boolean {
    if (this.showing.has(card)) {
      this.showing.toggle(card);
      if (this.anchors.has(card)) this.uncover(card);
      return true;
    }
    if (!this.inDeck.has(card)) return false;
    const place = 1 << (this.deal.deckPlace[card] as number);
    if (this.deal.limitsPasses) this.drawTo(place);
    else if (this.deal.draw > 1) this.waste = wasteAfterTaking(this.deck, place);
    this.inDeck.toggle(card);
    this.deck ^= place;
    return true;
  }

  /** The first draws that reach a card are the best: later ones leave the same waste, and fewer passes. */
  private drawTo(place: number): void {
    if ((this.reachableThisPass() & place) === 0) this.turns++;
    this.waste = countBits(this.deck & (place - 1));
  }

  private uncover(anchor: number): void {
    const { deal } = this;
    const below = deal.anchorBelow[anchor] as number;
    this.anchors.toggle(anchor);
    if (below !== NO_CARD) this.anchors.toggle(below);
    this.showing.addRow(deal.uncovers, anchor);
    this.heights -= deal.stride[anchor] as number;
    this.burial -= 2 * (deal.anchorsBelow[anchor] as number) + 1;
  }
}
