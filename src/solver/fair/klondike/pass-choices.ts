import { countBits, highestBit } from "../../bits.ts";
import { cardOfSuit, RANK_COUNT, RUNG_BITS, rankIndex, suitIndex } from "../../klondike/cards.ts";
import type { PackedPosition } from "../../klondike/packed-position.ts";
import { cardIn } from "../../klondike/steps.ts";
import { featuresOf, type Listener } from "../instinct.ts";
import { KINDS, KLONDIKE_WEIGHTS, KlondikeChoices } from "./choices.ts";
import { DRAW, placeOf, placesAhead, placesNextPass, topPlace } from "./draws.ts";

/** The redeals left, from none to two, with the stock seen and then unseen. */
const PHASES = 6;

// Where a player knows a card to be in the deck.
const NOT_KNOWN = 0;
const IN_WASTE = 1;
const IN_STOCK = 2;
const TOP_OR_NEXT = 3;
const DECK_PLACES = 4;

const { features: F, length } = featuresOf(
  {
    rank: [KINDS, PHASES, RANK_COUNT],
    twin: [KINDS, PHASES, DECK_PLACES],
    child: [KINDS, PHASES, DECK_PLACES],
    nextOfSuit: [KINDS, PHASES, DECK_PLACES],
    /** Of the card beneath the waste's top: whether it can be played, and whether it is the lower. */
    uncovered: [PHASES, 2, 2],
    /** The size of the stock, and how many of its cards are known to be playable in this pass. */
    draw: [PHASES, 8, 3],
  },
  KLONDIKE_WEIGHTS,
);
export const PASSES_WEIGHTS = length;

/** With limited passes no card is fetched for nothing, so the choices are the steps at hand and a draw. */
export class PassChoices extends KlondikeChoices {
  private top = 0;

  constructor(
    packed: PackedPosition,
    private readonly isStockUnseen: boolean,
  ) {
    super(packed);
  }

  override knowsDeck({ turns, waste, deck }: PackedPosition): boolean {
    return !this.isStockUnseen || turns > 0 || waste === countBits(deck);
  }

  override list(): number {
    const { packed } = this;
    this.top = topPlace(packed);
    const count = super.list();
    const toCome = placesAhead(packed) | (placesNextPass(packed) & ~this.top);
    // Draws that can bring nothing would only use up a pass.
    if (this.knowsDeck(packed) && (toCome & this.playable) === 0) return count;
    this.steps[count] = DRAW;
    return count + 1;
  }

  override describe(choice: number, listener: Listener): void {
    const { packed } = this;
    const step = this.steps[choice] as number;
    const knowsDeck = this.knowsDeck(packed);
    const phase = packed.deal.redeals - packed.turns + (knowsDeck ? 0 : PHASES / 2);
    if (step === DRAW) {
      const ahead = knowsDeck ? countBits(placesAhead(packed) & this.playable) : 0;
      listener.note(F.draw, phase, (countBits(packed.deck) - packed.waste + 3) >> 2, Math.min(2, ahead));
    } else {
      super.describe(choice, listener);
      this.describeCard(cardIn(step), this.kindOf(step), phase, listener);
    }
  }

  protected override offeredPlaces(): number {
    return this.top;
  }

  protected override weighsRegrouping(): boolean {
    const { packed } = this;
    return super.weighsRegrouping() && this.knowsDeck(packed) && packed.turns < packed.deal.redeals;
  }

  private describeCard(card: number, kind: number, phase: number, listener: Listener): void {
    const rank = rankIndex(card);
    const child = card - RUNG_BITS;
    const nearestChild = rank > 0 ? Math.max(this.inDeckAt(child), this.inDeckAt(child ^ 1)) : NOT_KNOWN;
    listener.note(F.rank, kind, phase, rank);
    listener.note(F.twin, kind, phase, this.inDeckAt(card ^ 1));
    listener.note(F.child, kind, phase, nearestChild);
    listener.note(F.nextOfSuit, kind, phase, this.inDeckAt(cardOfSuit(suitIndex(card), rank + 1)));
    const { inDeck, deck, deal } = this.packed;
    const beneath = inDeck.has(card) ? highestBit(deck & (this.top - 1)) : -1;
    if (beneath < 0) return;
    const isLower = rankIndex(deal.deck[beneath] as number) < rank;
    listener.note(F.uncovered, phase, (this.playable >> beneath) & 1, Number(isLower));
  }

  private inDeckAt(card: number): number {
    const { packed, top } = this;
    const place = placeOf(packed, card);
    if (place === 0) return NOT_KNOWN;
    if (place > top) return this.knowsDeck(packed) ? IN_STOCK : NOT_KNOWN;
    return (packed.deck & (top - 1) & -place & ~place) === 0 ? TOP_OR_NEXT : IN_WASTE;
  }
}

export function choicesIn(packed: PackedPosition, isStockUnseen: boolean): KlondikeChoices {
  return packed.deal.limitsPasses ? new PassChoices(packed, isStockUnseen) : new KlondikeChoices(packed);
}
