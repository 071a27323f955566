import { type Card, isCard, type Piece } from "../../../cards/card.ts";
import { type CardMove, type Move, movedCard, targetOf } from "../../../games/move.ts";
import { foundationOf, type PileName, type Position, pileOf } from "../../../games/position.ts";

/** What the player touched: a pile, and the card there if it has any. */
export interface Spot<P = Piece> {
  readonly pile: PileName;
  readonly card?: P;
}

/** What a touch comes to. The empty intent puts down whatever was lifted. */
export interface Intent {
  readonly move?: Move;
  readonly lift?: Piece;
  /** Cards to point out. */
  readonly light?: readonly Piece[];
  readonly note?: string;
  /** The card to shake, since it cannot do what was asked. */
  readonly refused?: Piece;
}

/** All that the table needs of the rules, for one position. In a game of one pack, `P` is a plain card. */
export interface Controls<P = Piece> {
  tap(spot: Spot<P>, lifted?: P): Intent;
  /** Lifts a card even where a tap would play it, so that any of its destinations can be chosen. */
  lift?(spot: Spot<P>): Intent;
  /** Whether taps here come fast on purpose. Elsewhere the second half of a double tap is dropped once the first has played. */
  isQuick(spot: Spot<P>): boolean;
  /** The cards that a drag from here picks up, the touched one first. */
  carried(spot: Spot<P>): readonly P[];
  /** The piles that a card may move to. */
  destinations(card: P): ReadonlyMap<PileName, Move>;
  /** Where a drop counts, if that is wider than the destinations. */
  landings?(card: P): ReadonlyMap<PileName, Move>;
  /** Why a card cannot be dropped on a pile, or on bare felt. */
  dropRefusal(card: P, pile?: PileName): string | undefined;
  /** The spots of a pile that the keyboard stops at, the free card first. None for a pile out of play. */
  stops(pile: PileName): readonly Spot<P>[];
  /** Which of a pile's stops a number key means, if not always the first. */
  likeliestStop?(pile: PileName): number;
}

export function destinationOf(position: Position, move: CardMove): PileName {
  const target = targetOf(move);
  if (isCard(target)) return pileOf(position, target);
  return target === "f" && !position.piles.f ? foundationOf(movedCard(move)) : target;
}

export function movesOfCard(moves: readonly Move[], card: Card): CardMove[] {
  return moves.filter((move): move is CardMove => move !== "draw" && movedCard(move) === card);
}
