import { type Card, isRed, PACK, rankOf, suitOf } from "../../cards/card.ts";
import { aRank, cardName, cardSign, counted, rankName } from "../../cards/names.ts";
import { inWords, list } from "../../words.ts";
import type { Wants } from "./building/facts.ts";

/** The most cards that an explanation names. */
export const MOST_CARDS = 4;

/** It may give a card's rank alone, so that a whole text names few enough. */
export type Namer = (card: Card) => string;

export const cardsCounted = (count: number) => `${inWords(count)} ${count > 1 ? "cards" : "card"}`;
export const the = (card: Card) => `the ${cardSign(card)}`;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const rankOfCard = (card: Card) => rankName(rankOf(card));

export const theRank = (card: Card) => `the ${rankOfCard(card)}`;

/** "the 6♦", or with no room to name it, "a 6". */
export const cardOrRank = (card: Card, isBrief?: boolean) => (isBrief ? aRank(rankOf(card)) : the(card));

/** "a 4", or beside a card of that rank, "another 4". */
export const rankBeside = (rank: number, card: Card) =>
  rank === rankOf(card) ? `another ${rankName(rank)}` : aRank(rank);

export const theCards = (cards: readonly Card[]) => `the ${list(cards.map(cardSign))}`;

/** "red 6", or where the colours are mixed, "6 of another suit". */
export function kindOf(parents: readonly Card[]): string {
  const [first] = parents as [Card];
  const colours = new Set(parents.map((card) => (isRed(suitOf(card)) ? "red" : "black")));
  return colours.size === 1
    ? `${[...colours][0]} ${rankOfCard(first)}`
    : `${rankOfCard(first)} of another suit`;
}

const withArticle = (kind: string) => `${/^[A8]/.test(kind) ? "an" : "a"} ${kind}`;

/** "a red 6", which does not say which. */
export const aCardLike = (card: Card) => withArticle(kindOf([card]));

/** "a red 6", or where building is in suit and only one card will do, "the 6♦". */
export const aParent = (parents: readonly Card[]) =>
  parents.length === 1 ? theCards(parents) : withArticle(kindOf(parents));

export const EMPTY = { cell: "a free cell", space: "an empty column" } as const;

/** "a red 6 or an empty column". */
export function wanted({ parents, space, cell }: Wants): string {
  const places = [parents.length > 0 && aParent(parents), cell && EMPTY.cell, space && EMPTY.space];
  return list(
    places.filter((place) => place !== false),
    "or",
  );
}

/** "a 6 or an 8". */
export const anyOf = (ranks: readonly number[]) => list(ranks.map(aRank), "or");

/** "9-10-J-Q". */
export const ranksOf = (run: readonly Card[]) => run.map((card) => cardSign(card).slice(0, -1)).join("-");

export const unprovedClause = (left: number) =>
  `the best try found gets stuck with ${counted(left, "card")} left`;

/** In the order of the text. */
export function cardsIn(text: string): Card[] {
  const place = (card: Card) => text.indexOf(cardSign(card));
  return PACK.filter((card) => place(card) >= 0).sort((a, b) => place(a) - place(b));
}

/** "the Q♥" for "the Queen of hearts". */
export function withSigns(text: string): string {
  return PACK.reduce((short, card) => short.replace(cardName(card), cardSign(card)), text);
}

/** Says so where a text first names a card that the player could not see. */
export function markingHidden(text: string, faceDown: readonly Card[]): string {
  return faceDown.reduce(
    (marked, card) => marked.replace(`he ${cardSign(card)}`, `he face-down ${cardSign(card)}`),
    text,
  );
}
