import { countBits } from "../bits.ts";
import {
  bitOf,
  CARD_NUMBERS,
  cardOfSuit,
  ladderOf,
  RUNG_BITS,
  rankIndex,
  SUIT_COUNT,
  suitIndex,
} from "./cards.ts";
import { homeCount, isSafe } from "./home.ts";
import type { PackedPosition } from "./packed-position.ts";

// A step is a card's number, which sends it to a column, or that number with this flag.
export const HOMEWARD = CARD_NUMBERS;

export const cardIn = (step: number) => step & ~HOMEWARD;
export const isHomeward = (step: number) => step >= HOMEWARD;

export function isNextHome({ home }: PackedPosition, card: number): boolean {
  return homeCount(home, suitIndex(card)) === rankIndex(card);
}

function canUncover(packed: PackedPosition, card: number): boolean {
  return packed.showing.has(card) && (packed.openRungs(ladderOf(card)) & bitOf(card)) !== 0;
}

function canDraw(packed: PackedPosition, card: number): boolean {
  return (
    packed.inDeck.has(card) && ((packed.reachable() >> (packed.deal.deckPlace[card] as number)) & 1) === 1
  );
}

export function isLegal(packed: PackedPosition, step: number): boolean {
  const card = cardIn(step);
  if (isHomeward(step))
    return isNextHome(packed, card) && (canUncover(packed, card) || canDraw(packed, card));
  const parents = packed.openRungs(ladderOf(card)) | packed.emptyRung();
  if (((parents >> RUNG_BITS) & bitOf(card)) === 0) return false;
  const topsFoundation = homeCount(packed.home, suitIndex(card)) === rankIndex(card) + 1;
  return topsFoundation || packed.anchors.has(card) || canDraw(packed, card);
}

export function play(packed: PackedPosition, step: number, log?: number[]): void {
  if (isHomeward(step)) packed.toHome(cardIn(step));
  else packed.toColumn(step);
  log?.push(step);
}

/** Drawing one: whether a deck card can be had for nothing. With limited passes only the waste's top card can. */
function isAtHand(packed: PackedPosition, card: number): boolean {
  if (!packed.inDeck.has(card)) return false;
  const { deal, deck, waste } = packed;
  return !deal.limitsPasses || countBits(deck & ((1 << (deal.deckPlace[card] as number)) - 1)) === waste - 1;
}

/** Sends cards home from the columns, and if asked from the deck, for as long as one is safe. */
export function sendSafeCardsHome(packed: PackedPosition, fromDeck: boolean, log?: number[]): void {
  for (let suit = 0, idle = 0; idle < SUIT_COUNT; suit = (suit + 1) % SUIT_COUNT) {
    const rank = homeCount(packed.home, suit);
    const card = cardOfSuit(suit, rank);
    const isFree = canUncover(packed, card) || (fromDeck && isAtHand(packed, card));
    if (isFree && isSafe(packed.home, suit, rank)) {
      play(packed, card | HOMEWARD, log);
      idle = 0;
    } else {
      idle++;
    }
  }
}
