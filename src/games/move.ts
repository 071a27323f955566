import { type Card, isCard } from "../cards/card.ts";
import type { Cell, Column } from "./position.ts";

/** Where a card goes: a column, a cell, its foundation, the tray, or in Pyramid its partner. */
export type Target = Column | Cell | "f" | "w" | Card;

export type CardMove = `${Card}-${Target}`;

/** A move is its own notation, so playing, saving and sharing all use the same strings. */
export type Move = "draw" | CardMove;

export function moveOf(card: Card, target: Target): CardMove {
  return `${card}-${target}`;
}

export function movedCard(move: CardMove): Card {
  return move.slice(0, 2) as Card;
}

export function targetOf(move: CardMove): Target {
  return move.slice(3) as Target;
}

export function isMove(text: string): text is Move {
  if (text === "draw") return true;
  const target = text.slice(3);
  return (
    isCard(text.slice(0, 2)) && text[2] === "-" && (isCard(target) || /^([fw]|[tc][1-9]\d?)$/.test(target))
  );
}

/** A Pyramid pair may be named in either order. */
export function sameMove(a: Move, b: Move): boolean {
  return a === b || a === `${b.slice(3)}-${b.slice(0, 2)}`;
}
