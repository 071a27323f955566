import { countBits, lowestBit } from "../../bits.ts";
import { cardAt, cardOfSuit, LADDERS, RUNG_BITS, SUIT_COUNT } from "../../klondike/cards.ts";
import { reachableThisPass } from "../../klondike/deck.ts";
import { homeCount } from "../../klondike/home.ts";
import type { PackedPosition } from "../../klondike/packed-position.ts";
import { play } from "../../klondike/steps.ts";

/** With limited passes, to draw is a step too: on to the next card that has somewhere to go. No card has this number. */
export const DRAW = 127;

export function placeOf({ inDeck, deal }: PackedPosition, card: number): number {
  return inDeck.has(card) ? 1 << (deal.deckPlace[card] as number) : 0;
}

/** The places in the deck whose card has somewhere to go. */
function playablePlaces(packed: PackedPosition): number {
  const emptyRung = packed.emptyRung();
  let places = 0;
  for (let ladder = 0; ladder < LADDERS; ladder++) {
    const housed = (packed.openRungs(ladder) | emptyRung) >> RUNG_BITS;
    for (let rest = packed.inDeck.on(ladder) & housed; rest !== 0; rest &= rest - 1) {
      places |= placeOf(packed, cardAt(ladder, lowestBit(rest)));
    }
  }
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    places |= placeOf(packed, cardOfSuit(suit, homeCount(packed.home, suit)));
  }
  return places;
}

/** The place of the waste's top card, as a mask. */
export function topPlace({ deck, waste }: PackedPosition): number {
  const uncovered = waste > 0 ? reachableThisPass(deck, waste, 1) : 0;
  return uncovered & -uncovered;
}

/** The places that more draws in this pass bring to the top of the waste. */
export const placesAhead = (packed: PackedPosition) => packed.reachableThisPass() & ~topPlace(packed);

export function placesNextPass({ deal, deck, turns }: PackedPosition): number {
  return turns < deal.redeals ? reachableThisPass(deck, 0, deal.draw) : 0;
}

/** Stops at the end of the stock, so that to begin another pass is a choice of its own. */
function drawOn(packed: PackedPosition): void {
  const size = countBits(packed.deck);
  if (packed.waste === size) {
    packed.turns++;
    packed.waste = 0;
  }
  const stops = placesAhead(packed) & playablePlaces(packed);
  packed.waste = stops === 0 ? size : countBits(packed.deck & (stops ^ (stops - 1)));
}

export function playOrDraw(packed: PackedPosition, step: number): void {
  if (step === DRAW) drawOn(packed);
  else play(packed, step);
}
