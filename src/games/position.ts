import { type Card, type Piece, type Suit, suitOf } from "../cards/card.ts";

export const GAME_IDS = [
  "somerset",
  "morehead",
  "king-albert",
  "raglan",
  "freecell",
  "klondike",
  "klondike-3",
  "golf",
  "tripeaks",
  "pyramid",
  "spider",
] as const;

export type GameId = (typeof GAME_IDS)[number];

/** A game id, alone or with house rules in their standard spelling: `freecell:build=suit,cells=5`. */
export type Variant = GameId | `${GameId}:${string}`;

/** A column, or one place in Pyramid and TriPeaks. */
export type Column = `t${number}`;
export type Cell = `c${number}`;
export type Foundation = `f${Suit}`;

/** `r1…` is the reserve, `s` the stock, `w` the waste or tray, and `f` Pyramid's discards or Spider's finished runs. */
export type PileName = Column | Cell | Foundation | `r${number}` | "s" | "w" | "f";

/** Deepest card first, so the free card (in a stock, the next one drawn) is last. */
export type Pile = readonly Card[];

export type Piles = { readonly [name in PileName]?: Pile };

export type Pieces = { readonly [name in PileName]?: readonly Piece[] };

/** Where all the cards are. Never changed: a move makes a new position. */
export interface Position {
  readonly game: GameId;
  /** Only under house rules. */
  readonly variant?: Variant;
  readonly piles: Piles;
  /** Spider only: the same piles, with cards of one face told apart. It has no bearing on play. */
  readonly pieces?: Pieces;
  /** Klondike and Spider: how many cards lie face down at the bottom of each column. */
  readonly faceDown: { readonly [name in PileName]?: number };
  /** With limited passes, how many more times the waste may be turned over. Elsewhere 0. */
  readonly redeals: number;
}

export const FOUNDATIONS: readonly Foundation[] = ["fC", "fD", "fH", "fS"];

const NO_CARDS: Pile = [];

export function pile(position: Position, name: PileName): Pile {
  return position.piles[name] ?? NO_CARDS;
}

export function topCard(position: Position, name: PileName): Card | undefined {
  return pile(position, name).at(-1);
}

export function piecesIn(position: Position, name: PileName): readonly Piece[] {
  return (position.pieces ?? position.piles)[name] ?? NO_CARDS;
}

export function topPiece(position: Position, name: PileName): Piece | undefined {
  return piecesIn(position, name).at(-1);
}

/** A face alone is enough only in a game of one pack. */
export function pileOf(position: Position, piece: Piece): PileName {
  for (const name in position.piles) {
    if (piecesIn(position, name as PileName).includes(piece)) return name as PileName;
  }
  throw new Error(`${piece} is in no pile`);
}

export function countCards(position: Position, names: readonly PileName[]): number {
  return names.reduce((sum, name) => sum + pile(position, name).length, 0);
}

export function foundationOf(card: Card): Foundation {
  return `f${suitOf(card)}`;
}

export const isColumn = (name: string): name is Column => name[0] === "t";
export const isCell = (name: string): name is Cell => name[0] === "c";
export const isFoundation = (name: string): name is Foundation => name[0] === "f" && name.length === 2;

/** `t1`, `t2`, … */
export function numberedPiles<Prefix extends "t" | "c" | "r">(prefix: Prefix, count: number) {
  return Array.from({ length: count }, (_, index) => `${prefix}${index + 1}` as `${Prefix}${number}`);
}

/** The 3 of `t3`. */
export function pileNumber(name: string): number {
  return Number(name.slice(1));
}

export function withPiles(position: Position, changed: Piles): Position {
  return { ...position, piles: { ...position.piles, ...changed } };
}

/** Moves a card, with every card on it, to another pile. */
export function transfer(position: Position, card: Card, to: PileName): Position {
  const from = pileOf(position, card);
  const source = pile(position, from);
  const index = source.indexOf(card);
  // Assigned rather than merged, as replaying a solver's line spends most of its time here.
  const piles = { ...position.piles };
  piles[from] = source.slice(0, index);
  piles[to] = pile(position, to).concat(source.slice(index));
  return { ...position, piles };
}

/** Turns cards one by one from the stock to the waste; on an empty stock, turns the waste back over. */
export function turnStock(position: Position, count: number): Position {
  const stock = pile(position, "s");
  const waste = pile(position, "w");
  if (stock.length === 0) {
    const redeals = Math.max(0, position.redeals - 1);
    return { ...withPiles(position, { s: waste.toReversed(), w: [] }), redeals };
  }
  return withPiles(position, { s: stock.slice(0, -count), w: [...waste, ...stock.slice(-count).reverse()] });
}
