import { type Card, cardsOfSuit, PACK, rankOf, suitOf } from "../../cards/card.ts";
import {
  foundationOf,
  isFoundation,
  type PileName,
  type Position,
  pile,
  type Variant,
} from "../../games/position.ts";
import { faceDownIn } from "../../games/referee.ts";
import { type Game, gameFor, gameOf } from "../../games/registry.ts";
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
 * the games that clear a table, `f` has the cards that were played.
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

export const dealsFaceDown = (game: Game) => game.family === "building" && game.rules.dealsFaceDown;

export const placesIn = (entry: Entry, name: PileName) => entry.piles[name] ?? [];

export const placeAt = (entry: Entry, { pile, index }: Spot): Place | undefined =>
  placesIn(entry, pile)[index];

export const isSameSpot = (a: Spot, b: Spot) => a.pile === b.pile && a.index === b.index;

/** Whether a pile can take another place. */
export function hasRoom(entry: Entry, name: PileName): boolean {
  const game = gameFor(entry.game);
  const { length } = placesIn(entry, name);
  if (name === "s" || (name[0] === "t" && game.family !== "building"))
    return length < pile(game.deal(PACK), name).length;
  const isList =
    name === "f" || (name === "w" && game.family !== "run") || (name[0] === "t" && !liesInRows(game));
  return isList || length === 0;
}

export function spotsOf(entry: Entry): Spot[] {
  return pilesOf(gameFor(entry.game)).flatMap((name) =>
    placesIn(entry, name).map((_, index) => ({ pile: name, index })),
  );
}

/** The cards that a place accounts for. */
export function cardsAt(entry: Entry, spot: Spot): Card[] {
  const card = placeAt(entry, spot)?.card;
  if (!card) return [];
  return isFoundation(spot.pile) ? cardsOfSuit(suitOf(card)).slice(0, rankOf(card)) : [card];
}

export function cardsLeft(entry: Entry): Card[] {
  const named = spotsOf(entry).flatMap((spot) => cardsAt(entry, spot));
  return PACK.filter((card) => !named.includes(card));
}

export const emptySpots = (entry: Entry) => spotsOf(entry).filter((spot) => !placeAt(entry, spot)?.card);

export function entryOf(position: Position, unknown: readonly Card[] = []): Entry {
  const game = gameOf(position);
  const placesOf = (name: PileName): Place[] => {
    const cards = pile(position, name);
    const places = cards.map((card, depth) => ({
      card: unknown.includes(card) ? undefined : card,
      isDown: depth < faceDownIn(position, name, true),
    }));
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
  const dealt = gameFor(game).deal(PACK);
  return entryOf(
    dealt,
    PACK.filter((card) => !pile(dealt, foundationOf(card)).includes(card)),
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
