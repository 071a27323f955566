import type { Card } from "../cards/card.ts";
import { OpenhandError } from "../error.ts";
import { type GameId, type PileName, type Position, pile, topCard } from "./position.ts";
import { faceDownIn } from "./referee.ts";
import { GAMES, gameOf } from "./registry.ts";

export const UNSEEN = "??";

/** The games that hide cards. Golf does when its stock lies face down. */
export const FAIR_GAME_IDS = ["klondike", "klondike-3", "golf", "tripeaks", "pyramid"] as const;
export type FairGameId = (typeof FAIR_GAME_IDS)[number];

export const isFairGame = (id: GameId): id is FairGameId => FAIR_GAME_IDS.some((fair) => fair === id);

export const hasHiddenCards = (id: GameId, stockFaceDown: boolean) =>
  id === "golf" ? stockFaceDown : isFairGame(id);

/** Refuses a game that hides nothing. */
export function fairGame(id: GameId): FairGameId {
  if (isFairGame(id)) return id;
  throw new OpenhandError(
    `${GAMES[id].name} hides no cards, so nothing in it is left to chance: use analyze or solve. ` +
      `The games that hide cards are ${FAIR_GAME_IDS.join(", ")}.`,
  );
}

/** A position as the player knows it. A card that they have not seen is only a place, so nothing can peek at it. */
export interface View extends Omit<Position, "game" | "piles"> {
  readonly game: FairGameId;
  readonly piles: { readonly [name in PileName]?: readonly (Card | typeof UNSEEN)[] };
}

/** Golf's stock counts, since a view of Golf is wanted only when that lies face down. */
export function faceDownCards(position: Position): Card[] {
  return gameOf(position).piles.flatMap((name) =>
    pile(position, name).slice(0, faceDownIn(position, name, true)),
  );
}

/** What is face down, but for a stock that has been gone through already. */
export function unseenAtStart(start: Position): Card[] {
  const game = gameOf(start);
  return game.family === "pairing" && start.redeals < game.rules.redeals ? [] : faceDownCards(start);
}

/** One unseen card can only be the one that is missing. */
export const isGuesswork = (unseen: readonly Card[]) => unseen.length > 1;

/** Those of the unseen cards that a move turns up or uncovers. */
export function shownBetween(before: Position, after: Position, unseen: readonly Card[]): Card[] {
  if (unseen.length === 0) return [];
  const [wasDown, isDown] = [faceDownCards(before), faceDownCards(after)];
  return unseen.filter((card) =>
    wasDown.includes(card) ? !isDown.includes(card) : card === topCard(after, "w"),
  );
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

/** The same position with other cards in the same places. */
export function withCards(position: Position, replace: (card: Card) => Card): Position {
  const piles = gameOf(position).piles.map((name) => [name, pile(position, name).map(replace)]);
  return { ...position, piles: Object.fromEntries(piles) };
}

export function viewOf(position: Position, unseen: readonly Card[]): View {
  const { variant, faceDown, redeals } = position;
  const blanked = (name: PileName) =>
    pile(position, name).map((card) => (unseen.includes(card) ? UNSEEN : card));
  return {
    game: fairGame(position.game),
    ...(variant && { variant }),
    piles: Object.fromEntries(gameOf(position).piles.map((name) => [name, blanked(name)])),
    faceDown,
    redeals,
  };
}
