import type { Card } from "../cards/card.ts";
import type { Move } from "./move.ts";
import { type Column, type GameId, type PileName, type Position, topCard, type Variant } from "./position.ts";

export const OPTION_NAMES = ["build", "cells", "draw", "kings", "passes", "suits", "wrap"] as const;
export type OptionName = (typeof OPTION_NAMES)[number];

/** Which game this is, and under which house rules. */
export interface Identity {
  readonly id: GameId;
  readonly variant: Variant;
  /** "Klondike (draw three, 1 pass)". */
  readonly name: string;
  /** "Klondike". */
  readonly title: string;
  /** "1 pass": what the id does not say. Empty in a standard game. */
  readonly houseRules: string;
  /** The game whose options these are. */
  readonly usualId: GameId;
  /** The options that differ from that game's. */
  readonly choices: { readonly [name in OptionName]?: string };
}

/** A game with every option at its usual value. */
export function usual(id: GameId, name: string): Identity {
  return { id, variant: id, name, title: name, houseRules: "", usualId: id, choices: {} };
}

/** The fields by which a position says what is being played. */
export function markOf({ id, variant }: Identity): Pick<Position, "game" | "variant"> {
  return variant === id ? { game: id } : { game: id, variant };
}

/** What every game can say. A family implements it once; a game is that family's rules as data. */
export interface Referee extends Identity {
  /** Whether it is played for the lowest score, against a par, rather than won or lost. */
  readonly hasPar: boolean;
  /** Its cards, in the order that numbered deals start from. */
  readonly pack: readonly Card[];
  /** Every pile on the table. */
  readonly piles: readonly PileName[];
  readonly columns: readonly Column[];
  /** Lays out a shuffled pack. */
  deal(pack: readonly Card[]): Position;
  /** In a position not yet won. A Pyramid pair is listed once. */
  moves(position: Position): Move[];
  /** Why a move is illegal, in a few words for the player; nothing if it is legal. */
  refusal(position: Position, move: Move): string | undefined;
  /** Makes a legal move. */
  apply(position: Position, move: Move): Position;
  /** Cards still to clear; 0 is a win. */
  score(position: Position): number;
  /** How many cards at the bottom of a pile the player cannot see. */
  hiddenCount(position: Position, name: PileName): number;
}

/** Why a stock that may be turned over `redeals` times in all gives no draw now. */
export function stockRefusal(position: Position, redeals: number): string | undefined {
  if (topCard(position, "s")) return undefined;
  if (!topCard(position, "w")) return "The stock is used up";
  return redeals === Infinity || position.redeals > 0 ? undefined : "There are no passes left";
}

/** The columns, numbered from 1, that get a card in one round of dealing. */
export type Row = readonly number[];

/** Columns `first` to `last`, in that order, whichever way it runs. */
export function span(first: number, last: number): Row {
  const step = first <= last ? 1 : -1;
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => first + index * step);
}

/** Deals the rows from the front of the pack, and hands back what is left in dealing order. */
export function dealRows(rows: readonly Row[], pack: readonly Card[]) {
  const piles: Card[][] = [];
  let dealt = 0;
  for (const row of rows) {
    for (const column of row) {
      while (piles.length < column) piles.push([]);
      piles[column - 1]?.push(pack[dealt++] as Card);
    }
  }
  const columns: Record<Column, Card[]> = {};
  for (const [index, cards] of piles.entries()) columns[`t${index + 1}`] = cards;
  return { columns, rest: pack.slice(dealt) };
}
