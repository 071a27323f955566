import { type Card, cardsOfSuit, isCard, rankOf, type Suit, suitOf } from "../../cards/card.ts";
import { OpenhandError, quote } from "../../error.ts";
import type { PileName } from "../../games/position.ts";
import { UNSEEN } from "../../games/view.ts";
import { SYMBOL, withSuitLetters } from "../suits.ts";
import type { Word } from "./draft.ts";

/** A card that the board names, or leaves blank. */
export interface Mention {
  readonly card: Card | typeof UNSEEN;
  readonly faceDown: boolean;
  readonly where: string;
}

/** The cards that a board names in each pile, deepest first. */
export type Mentions = { [name in PileName]?: Mention[] };

export const mentionsIn = (piles: Mentions) => Object.values(piles).flatMap((cards) => cards ?? []);

const SUIT_AND_HEIGHT = /^([CDHS])-?([02-9ATJQK])$/;
const UNKNOWN_CARD = /^<?(\?+|\*+|XX?)>?$|^<>$/;
const MISTYPED_CARD = /^<?([\dATJQK]\D|.[CDHS])>?$/;

const RANK = "(?:10|[2-9ATJQK])";
/** Wider than what is read: `7H`, `7H8S`, `7♥`, `♥7` and `of hearts`, among any punctuation. */
const CARD_IN_TEXT = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:${RANK}[CDHS])+|${RANK}${SYMBOL}|${SYMBOL}${RANK}|of (?:club|diamond|heart|spade)s)(?![\\p{L}\\d])`,
  "iu",
);
/** "as dealt" is English, though it starts with the name of an Ace. */
const ACE_LIKE_WORD = /\b[Aa][dhs] (?=\p{L})/gu;

export const CARD_EXAMPLES = "Cards look like 7H, 10C or Q♠.";

/** In capitals, with a letter for the suit, T for 10, A for 1, and the rank first. */
function spelled(text: string): string {
  return withSuitLetters(text.toUpperCase().replace("10", "T"))
    .replace(/^(<?)([CDHS])([1-9ATJQK])(>?)$/, "$1$3$2$4")
    .replace(/^(<?)1(?=[CDHS]>?$)|(?<=^[CDHS]-)1$/, "$1A");
}

/** `-` or `--`: a place with no card. */
export function isGap({ text }: Word): boolean {
  return /^-+$/.test(text);
}

export function cardNamedBy({ text }: Word): Card | undefined {
  const name = spelled(text).replace(/^<(.*)>$/, "$1");
  return isCard(name) ? name : undefined;
}

export const namesCard = (word: Word) => cardNamedBy(word) !== undefined;

export function holdsCard(prose: string): boolean {
  return CARD_IN_TEXT.test(prose.replace(ACE_LIKE_WORD, ""));
}

/** Whether a word was meant to stand for a card or a gap, even if it was mistyped. */
export function looksLikeCard(word: Word): boolean {
  const text = spelled(word.text);
  return isGap(word) || UNKNOWN_CARD.test(text) || MISTYPED_CARD.test(text);
}

export function readCard({ text, where }: Word): Mention {
  const name = spelled(text);
  const faceDown = name.startsWith("<") && name.endsWith(">");
  const card = faceDown ? name.slice(1, -1) : name;
  if (isCard(card)) return { card, faceDown, where };
  if (UNKNOWN_CARD.test(name)) return { card: UNSEEN, faceDown: true, where };
  throw new OpenhandError(`${quote(text)} ${where} is not a card. ${CARD_EXAMPLES}`);
}

/** The suit and the cards of a foundation written as `H-5`, or as its top card, `5H`. */
export function readFoundation({ text, where }: Word): { suit: Suit; cards: Card[] } {
  const name = spelled(text);
  const top = name.replace(SUIT_AND_HEIGHT, "$2$1");
  if (isCard(top)) return { suit: suitOf(top), cards: cardsOfSuit(suitOf(top)).slice(0, rankOf(top)) };
  if (SUIT_AND_HEIGHT.test(name)) return { suit: name[0] as Suit, cards: [] };
  throw new OpenhandError(`${quote(text)} ${where} is not a foundation. They look like H-A, C-0 or D-5.`);
}
