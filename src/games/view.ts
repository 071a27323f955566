import type { Card } from "../cards/card.ts";
import { faceOf, type Piece } from "../cards/card.ts";
import { OpenhandError } from "../error.ts";
import type { Piles } from "./position.ts";
import { type GameId, type PileName, type Position, piecesIn, pile, topCard } from "./position.ts";
import { faceDownIn } from "./referee.ts";
import { GAMES, gameOf } from "./registry.ts";
import { withPieces } from "./spider/pieces.ts";

export const UNSEEN = "??";

/** The games that the fair player plays: all that hide cards, but Spider. Golf hides them when its stock lies face down. */
export const FAIR_GAME_IDS = ["klondike", "klondike-3", "golf", "tripeaks", "pyramid"] as const;
export type FairGameId = (typeof FAIR_GAME_IDS)[number];

export const isFairGame = (id: GameId): id is FairGameId => FAIR_GAME_IDS.some((fair) => fair === id);

export const hasHiddenCards = (id: GameId, stockFaceDown: boolean) =>
  id === "golf" ? stockFaceDown : isFairGame(id);

/** Refuses a game that the fair player does not play. */
export function fairGame(id: GameId): FairGameId {
  if (isFairGame(id)) return id;
  const reason =
    id === "spider"
      ? "has no fair player to estimate its chances"
      : "hides no cards, so nothing in it is left to chance";
  throw new OpenhandError(
    `${GAMES[id].name} ${reason}: use analyze or solve. The fair player plays ${FAIR_GAME_IDS.join(", ")}.`,
  );
}

/** A position as the player knows it. A card that they have not seen is only a place, so nothing can peek at it. */
export interface View extends Omit<Position, "game" | "piles"> {
  readonly game: FairGameId;
  readonly piles: { readonly [name in PileName]?: readonly (Card | typeof UNSEEN)[] };
}

/** Golf's stock counts, since a view of Golf is wanted only when that lies face down. */
export function faceDownPieces(position: Position): Piece[] {
  return gameOf(position).piles.flatMap((name) =>
    piecesIn(position, name).slice(0, faceDownIn(position, name, true)),
  );
}

export const faceDownCards = (position: Position): Card[] => faceDownPieces(position).map(faceOf);

/** What is face down, but for a stock that has been gone through already. */
export function unseenAtStart(start: Position): Card[] {
  const game = gameOf(start);
  return game.family === "pairing" && start.redeals < game.rules.redeals ? [] : faceDownCards(start);
}

/** One unseen card can only be the one that is missing. */
export const isGuesswork = (unseen: readonly Piece[]) => unseen.length > 1;

/** Those of the unseen cards that a move turns up or uncovers. */
export function shownBetween<P extends Piece>(before: Position, after: Position, unseen: readonly P[]): P[] {
  if (unseen.length === 0) return [];
  const [wasDown, isDown] = [faceDownPieces(before), faceDownPieces(after)];
  return unseen.filter((card) =>
    wasDown.includes(card) ? !isDown.includes(card) : card === topCard(after, "w"),
  );
}

/** The cards still unseen in each of some positions that follow one from another. */
export function unseenAlong<P extends Piece = Card>(
  positions: readonly Position[],
  atStart = unseenAtStart(positions[0] as Position) as readonly Piece[] as readonly P[],
): (readonly P[])[] {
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

/** The same position with two cards in each other's places. */
export function withSwap(position: Position, one: Piece, other: Piece): Position {
  const swap = (piece: Piece) => (piece === one ? other : piece === other ? one : piece);
  const changed = Object.fromEntries(
    gameOf(position).piles.map((name) => [name, piecesIn(position, name).map(swap)]),
  );
  return position.pieces ? withPieces(position, changed) : { ...position, piles: changed as Piles };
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
