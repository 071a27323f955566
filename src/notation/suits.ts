import type { Suit } from "../cards/card.ts";

const SUIT_OF_SYMBOL: Readonly<Record<string, Suit>> = {
  "♣": "C",
  "♧": "C",
  "♦": "D",
  "♢": "D",
  "♥": "H",
  "♡": "H",
  "❤": "H",
  "♠": "S",
  "♤": "S",
};

/** A pattern for any of them. */
export const SYMBOL = `[${Object.keys(SUIT_OF_SYMBOL).join("")}]`;

const RANK = "(?:10|[1-9ATJQK])";
const SYMBOLS = new RegExp(`(${SYMBOL})\\p{Variation_Selector}?`, "gu");
/** Read from the left, so that `10 ♥ 9 ♠` and `♥ 10 ♠ 9` both pair up as they were meant. */
const SPLIT_CARD = new RegExp(
  `(?<![^\\s<,:-])(?:(${RANK}) (${SYMBOL})|(${SYMBOL}) (${RANK}))(?![\\p{L}\\d])`,
  "giu",
);

export function withSuitLetters(text: string): string {
  return text.replace(SYMBOLS, (_, symbol: string) => SUIT_OF_SYMBOL[symbol] as Suit);
}

/** `10♥` for `10 ♥`. */
export function withCardsJoined(text: string): string {
  return text.replace(SPLIT_CARD, "$1$2$3$4");
}
