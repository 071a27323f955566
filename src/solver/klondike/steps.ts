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
import type { Table } from "./table.ts";

// A step is a card's number, which sends it to a column, or that number with this flag.
export const HOMEWARD = CARD_NUMBERS;

export const cardIn = (step: number) => step & ~HOMEWARD;
export const isHomeward = (step: number) => step >= HOMEWARD;

export function isNextHome({ home }: Table, card: number): boolean {
  return homeCount(home, suitIndex(card)) === rankIndex(card);
}

function canUncover(table: Table, card: number): boolean {
  return table.showing.has(card) && (table.openRungs(ladderOf(card)) & bitOf(card)) !== 0;
}

function canDraw(table: Table, card: number): boolean {
  return (
    table.inDeck.has(card) && ((table.reachable() >> (table.layout.deckPlace[card] as number)) & 1) === 1
  );
}

export function isLegal(table: Table, step: number): boolean {
  const card = cardIn(step);
  if (isHomeward(step)) return isNextHome(table, card) && (canUncover(table, card) || canDraw(table, card));
  const parents = table.openRungs(ladderOf(card)) | table.emptyRung();
  if (((parents >> RUNG_BITS) & bitOf(card)) === 0) return false;
  const topsFoundation = homeCount(table.home, suitIndex(card)) === rankIndex(card) + 1;
  return topsFoundation || table.anchors.has(card) || canDraw(table, card);
}

export function play(table: Table, step: number, log?: number[]): void {
  if (isHomeward(step)) table.toHome(cardIn(step));
  else table.toColumn(step);
  log?.push(step);
}

/** Sends cards home from the columns, and if asked from the deck, for as long as one is safe. */
export function sendSafeCardsHome(table: Table, fromDeck: boolean, log?: number[]): void {
  for (let suit = 0, idle = 0; idle < SUIT_COUNT; suit = (suit + 1) % SUIT_COUNT) {
    const rank = homeCount(table.home, suit);
    const card = cardOfSuit(suit, rank);
    const isFree = canUncover(table, card) || (fromDeck && table.inDeck.has(card));
    if (isFree && isSafe(table.home, suit, rank)) {
      play(table, card | HOMEWARD, log);
      idle = 0;
    } else {
      idle++;
    }
  }
}
