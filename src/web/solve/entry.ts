import { type Card, cardsOfSuit, faceOf, KING, type Piece, rankOf, suitOf } from "../../cards/card.ts";
import {
  isFoundation,
  type PileName,
  type Position,
  piecesIn,
  pile,
  type Variant,
} from "../../games/position.ts";
import { faceDownIn } from "../../games/referee.ts";
import { type Game, gameFor, gameOf, isClearing } from "../../games/registry.ts";
import { without } from "../../notation/copies.ts";
import { liesInRows } from "../../notation/screen-rows.ts";

export interface Place {
  readonly card?: Card | undefined;
  /** Face down, so that it may be left blank. */
  readonly isDown?: boolean | undefined;
  /** Pasted text that was no card. */
  readonly unread?: string | undefined;
}

/**
 * A position as it is being entered. The stock has its next card first, a foundation has only its top card, and in
 * the games that clear a table, `f` has the cards that were played. In Spider it has the King of each finished run.
 */
export interface Entry {
  readonly game: Variant;
  readonly piles: { readonly [name in PileName]?: readonly Place[] };
  readonly redeals: number;
}

/** A place, or with the index after a pile's last, the room for one more. */
export interface Spot {
  readonly pile: PileName;
  readonly index: number;
}

export const pilesOf = (game: Game): readonly PileName[] =>
  game.family === "run" ? [...game.piles, "f"] : game.piles;

export const placesIn = (entry: Entry, name: PileName) => entry.piles[name] ?? [];

export const placeAt = (entry: Entry, { pile, index }: Spot): Place | undefined =>
  placesIn(entry, pile)[index];

export const isSameSpot = (a: Spot, b: Spot) => a.pile === b.pile && a.index === b.index;

/** Whether a pile can take another place. */
export function hasRoom(entry: Entry, name: PileName): boolean {
  const game = gameFor(entry.game);
  const { length } = placesIn(entry, name);
  if (name === "s" || (name[0] === "t" && isClearing(game)))
    return length < pile(game.deal(game.pack), name).length;
  const isList =
    name === "f" || (name === "w" && game.family !== "run") || (name[0] === "t" && !liesInRows(game));
  return isList || length === 0;
}

export function spotsOf(entry: Entry): Spot[] {
  return pilesOf(gameFor(entry.game)).flatMap((name) =>
    placesIn(entry, name).map((_, index) => ({ pile: name, index })),
  );
}

/** Whether a card in this pile stands for all of its suit up to it. */
export const standsForRun = ({ game }: Pick<Entry, "game">, name: PileName) =>
  isFoundation(name) || (name === "f" && gameFor(game).family === "spider");

/** The cards that a place accounts for. */
export function cardsAt(entry: Entry, spot: Spot): Card[] {
  const card = placeAt(entry, spot)?.card;
  if (!card) return [];
  return standsForRun(entry, spot.pile) ? cardsOfSuit(suitOf(card)).slice(0, rankOf(card)) : [card];
}

export const cardsNamed = (entry: Entry) => spotsOf(entry).flatMap((spot) => cardsAt(entry, spot));

export const cardsLeft = (entry: Entry) => without(gameFor(entry.game).pack, cardsNamed(entry));

export const emptySpots = (entry: Entry) => spotsOf(entry).filter((spot) => !placeAt(entry, spot)?.card);

export function entryOf(position: Position, unknown: readonly Piece[] = []): Entry {
  const game = gameOf(position);
  const placesOf = (name: PileName): Place[] => {
    const places = piecesIn(position, name).map((piece, depth) => ({
      card: unknown.includes(piece) ? undefined : faceOf(piece),
      isDown: depth < faceDownIn(position, name, true),
    }));
    if (name === "f" && game.family === "spider")
      return places.filter((_, depth) => depth % KING === KING - 1);
    const isTopAlone = isFoundation(name) || (name === "w" && game.family === "run");
    return isTopAlone ? places.slice(-1) : name === "s" ? places.reverse() : places;
  };
  const piles = Object.fromEntries(game.piles.map((name) => [name, placesOf(name)]));
  if (game.family === "run")
    piles.f = pile(position, "w")
      .slice(0, -1)
      .map((card) => ({ card }));
  return { game: game.variant, piles, redeals: position.redeals };
}

/** The places of a fresh deal. Only Raglan's Aces are filled in. */
export function emptyEntry(game: Variant): Entry {
  const { deal, pack, piles } = gameFor(game);
  const dealt = deal(pack);
  return entryOf(
    dealt,
    piles.flatMap((name) => (isFoundation(name) ? [] : piecesIn(dealt, name))),
  );
}

export function withPile(entry: Entry, name: PileName, places: readonly Place[]): Entry {
  return { ...entry, piles: { ...entry.piles, [name]: places } };
}

/** The same cards under other house rules. Those in a cell that is gone are left to be placed again. */
export function underRules(entry: Entry, game: Variant): Entry {
  const fresh = emptyEntry(game);
  const piles = pilesOf(gameFor(game)).map((name) => [name, entry.piles[name] ?? placesIn(fresh, name)]);
  const turned = emptyEntry(entry.game).redeals - entry.redeals;
  return { game, piles: Object.fromEntries(piles), redeals: Math.max(0, fresh.redeals - turned) };
}
