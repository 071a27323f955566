import { type Card, isCard, type Piece } from "../cards/card.ts";
import { type Cell, type Column, type PileName, type Position, piecesIn, pile, pileOf } from "./position.ts";

/** Where a card goes: a column, a cell, its foundation, the tray, or in Pyramid its partner. */
export type Target = Column | Cell | "f" | "w" | Card;

/** Where cards repeat, a move names the column that it leaves too: `7S@t2-t5`. `Card` here would overwhelm the compiler. */
type MoveBetween = `${string}@${Column}-${Column}`;

export type CardMove = `${Card}-${Target}` | MoveBetween;

/** A move is its own notation, so playing, saving and sharing all use the same strings. */
export type Move = "draw" | CardMove;

export function moveOf(card: Card, target: Target): CardMove {
  return `${card}-${target}`;
}

export function moveBetween(card: Card, from: Column, to: Column): CardMove {
  return `${card}@${from}-${to}`;
}

export function movedCard(move: CardMove): Card {
  return move.slice(0, 2) as Card;
}

export function targetOf(move: CardMove): Target {
  return move.slice(move.indexOf("-") + 1) as Target;
}

/** The column that a move says it leaves, if it says. */
export function namedSource(move: CardMove): Column | undefined {
  return move[2] === "@" ? (move.slice(3, move.indexOf("-")) as Column) : undefined;
}

/** The pile that a legal move leaves. */
export function sourceOf(position: Position, move: CardMove): PileName {
  return namedSource(move) ?? pileOf(position, movedCard(move));
}

/** The very card that a legal move takes, with any that lie on it. */
export function movedPiece(position: Position, move: CardMove): Piece {
  const from = sourceOf(position, move);
  return piecesIn(position, from)[pile(position, from).lastIndexOf(movedCard(move))] as Piece;
}

export function isMove(text: string): text is Move {
  if (text === "draw") return true;
  const isPair = text[2] === "-" && isCard(text.slice(3));
  return isCard(text.slice(0, 2)) && (isPair || /^..(-[fw]|(-[tc]|@t[1-9]\d?-t)[1-9]\d?)$/.test(text));
}

/** A Pyramid pair may be named in either order. */
export function sameMove(a: Move, b: Move): boolean {
  return a === b || a === `${b.slice(3)}-${b.slice(0, 2)}`;
}
