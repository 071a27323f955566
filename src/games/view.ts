import type { Card } from "../cards/card.ts";
import { type PileName, type Position, pile, topCard } from "./position.ts";
import { faceDownIn } from "./referee.ts";
import { gameOf } from "./registry.ts";

export const UNSEEN = "??";

/** A position as the player knows it. A card that they have not seen is only a place, so nothing can peek at it. */
export interface View extends Omit<Position, "piles"> {
  readonly piles: { readonly [name in PileName]?: readonly (Card | typeof UNSEEN)[] };
}

/** Golf's stock counts, since a view of Golf is wanted only when that lies face down. */
export function faceDownCards(position: Position): Card[] {
  return gameOf(position).piles.flatMap((name) => pile(position, name).slice(0, faceDownIn(position, name, true)));
}

/** What is face down, but for a stock that has been gone through already. */
export function unseenAtStart(start: Position): Card[] {
  const game = gameOf(start);
  return game.family === "pairing" && start.redeals < game.rules.redeals ? [] : faceDownCards(start);
}

/** Those of the unseen cards that a move turns up or uncovers. */
export function shownBetween(before: Position, after: Position, unseen: readonly Card[]): Card[] {
  if (unseen.length === 0) return [];
  const [wasDown, isDown] = [faceDownCards(before), faceDownCards(after)];
  return unseen.filter((card) => (wasDown.includes(card) ? !isDown.includes(card) : card === topCard(after, "w")));
}

/** The cards still unseen in each of some positions that follow one from another. */
export function unseenAlong(
  positions: readonly Position[],
  atStart: readonly Card[] = unseenAtStart(positions[0] as Position),
): (readonly Card[])[] {
  let unseen = atStart;
  return positions.map((position, count) => {
    const shown = shownBetween(positions[count - 1] ?? position, position, unseen);
    if (shown.length > 0) unseen = unseen.filter((card) => !shown.includes(card));
    return unseen;
  });
}

export function viewOf(position: Position, unseen: readonly Card[]): View {
  const { game, faceDown, redeals } = position;
  const blanked = (name: PileName) => pile(position, name).map((card) => (unseen.includes(card) ? UNSEEN : card));
  return {
    game,
    piles: Object.fromEntries(gameOf(position).piles.map((name) => [name, blanked(name)])),
    faceDown,
    redeals,
  };
}
