import { type Card, isCard } from "../../../cards/card.ts";
import { type CardMove, type Move, movedCard, targetOf } from "../../../games/move.ts";
import { foundationOf, type PileName, type Position, pileOf } from "../../../games/position.ts";

/** What the player touched: a pile, and the card there if it has any. */
export interface Spot {
  readonly pile: PileName;
  readonly card?: Card;
}

/** What a touch comes to. The empty intent puts down whatever was lifted. */
export interface Intent {
  readonly move?: Move;
  readonly lift?: Card;
  /** Cards to point out. */
  readonly light?: readonly Card[];
  readonly note?: string;
  /** The card to shake, since it cannot do what was asked. */
  readonly refused?: Card;
}

/** All that the table needs of the rules, for one position. */
export interface Controls {
  tap(spot: Spot, lifted?: Card): Intent;
  /** Lifts a card even where a tap would play it, so that any of its destinations can be chosen. */
  lift?(spot: Spot): Intent;
  /** Whether taps here come fast on purpose. Elsewhere the second half of a double tap is dropped once the first has played. */
  isQuick(spot: Spot): boolean;
  /** The cards that a drag from here picks up, the touched one first. */
  carried(spot: Spot): readonly Card[];
  /** The piles that a card may move to. */
  destinations(card: Card): ReadonlyMap<PileName, Move>;
  /** Where a drop counts, if that is wider than the destinations. */
  landings?(card: Card): ReadonlyMap<PileName, Move>;
  /** Why a card cannot be dropped on a pile, or on bare felt. */
  dropRefusal(card: Card, pile?: PileName): string | undefined;
  /** The spots of a pile that the keyboard stops at, the free card first. None for a pile out of play. */
  stops(pile: PileName): readonly Spot[];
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
