import type { Card } from "../../cards/card.ts";
import { list } from "../../words.ts";
import type { Mention } from "./words.ts";

/** The cards that a board names nowhere. */
export interface Unnamed {
  readonly played: Card[];
  /** One to stand in for each blank. */
  readonly spare: Card[];
}

export const areMissing = (cards: readonly Card[]) =>
  `${list(cards)} ${cards.length === 1 ? "is" : "are"} missing.`;

export const MOST_FAULTS_SHOWN = 4;

/** "9H is named twice, on line 2 and on line 3". */
export function namedTooOften(card: Card, mentions: readonly Mention[], mostPlaces: number): string {
  const wheres = mentions.filter((mention) => mention.card === card).map(({ where }) => where);
  const places = [...new Set(wheres)].sort(new Intl.Collator("en", { numeric: true }).compare);
  const times = ["once", "twice"][wheres.length - 1] ?? `${wheres.length} times`;
  return `${card} is named ${times}, ${list(places.slice(0, mostPlaces))}`;
}
