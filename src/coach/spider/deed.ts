import { type Card, type Piece, type Suit, suitOf } from "../../cards/card.ts";
import { movedCard, movedPiece, sourceOf, targetOf } from "../../games/move.ts";
import { type Column, type Position, piecesIn, pile, topCard, topPiece } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { COLUMNS, joins } from "../../games/spider/legality.ts";
import { arrival, faceDownCount, type Leg } from "../route.ts";

/** A run taken from one column to another. */
export interface Shift {
  readonly piece: Piece;
  readonly source: Column;
  readonly target: Column;
  /** Nothing if it fills an empty column. */
  readonly parent: Piece | undefined;
  /** The card that it leaves free, if that was face up already. */
  readonly uncovered: Piece | undefined;
  readonly turnsUp: boolean;
  readonly empties: boolean;
  /** Whether it lands on its own suit. */
  readonly isJoin: boolean;
}

/** What one move of Spider does. */
export interface Deed {
  /** Nothing for a draw. */
  readonly shift: Shift | undefined;
  /** The suit of the run that it finishes. */
  readonly finishes: Suit | undefined;
  /** Whether it shows a card that was unseen. */
  readonly shows: boolean;
}

export const faceUpIn = (position: Position, column: Column) =>
  piecesIn(position, column).slice(position.faceDown[column]);

export const emptyColumns = (position: Position) => COLUMNS.filter((column) => !topCard(position, column));

/** With one suit, every card that fits is a join, so there is nothing to say of suits. */
export function hasOneSuit(position: Position): boolean {
  const game = gameOf(position);
  return game.family === "spider" && game.rules.suits === 1;
}

function shiftOf({ from, move }: Leg, after: Position): Shift | undefined {
  if (move === "draw") return undefined;
  const [source, target] = [sourceOf(from, move), targetOf(move)] as [Column, Column];
  const turnsUp = from.faceDown[source] !== after.faceDown[source];
  const parent = topCard(from, target);
  return {
    piece: movedPiece(from, move),
    source,
    target,
    parent: topPiece(from, target),
    uncovered: turnsUp ? undefined : topPiece(after, source),
    turnsUp,
    empties: !topCard(after, source),
    isJoin: parent !== undefined && joins(movedCard(move), parent),
  };
}

export function deedOf(leg: Leg): Deed {
  const { from, move } = leg;
  const after = arrival(leg);
  const hasFinished = pile(after, "f").length > pile(from, "f").length;
  return {
    shift: shiftOf(leg, after),
    finishes: hasFinished ? suitOf(topCard(after, "f") as Card) : undefined,
    shows: move === "draw" || faceDownCount(after) < faceDownCount(from),
  };
}

/** A route as far as the first card that it shows. */
export function untilShown(route: readonly Leg[]): readonly Leg[] {
  const showing = route.findIndex((leg) => deedOf(leg).shows);
  return showing < 0 ? route : route.slice(0, showing + 1);
}
