import { ACE, type Card, isCard, isRed, KING, PACK, rankOf, suitOf } from "../../cards/card.ts";
import { builds, liftRefusal } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { span } from "../../games/game.ts";
import { type Move, movedCard, targetOf } from "../../games/move.ts";
import type { PairingGame } from "../../games/pairing/family.ts";
import {
  type Column,
  isColumn,
  type PileName,
  type Position,
  pile,
  pileNumber,
  pileOf,
  topCard,
} from "../../games/position.ts";
import { type Game, gameOf, isClearing } from "../../games/registry.ts";
import { type RunGame, ranksPlayedOn } from "../../games/run/family.ts";
import type { Route } from "../route.ts";

import type { Wants } from "./building/facts.ts";

/** A game that is won by clearing cards away, with no building. */
export type ClearingGame = RunGame | PairingGame;

export function tableauOf(position: Position): Card[] {
  return gameOf(position).columns.flatMap((column) => pile(position, column));
}

export const tableauOfRank = (position: Position, rank: number) =>
  tableauOf(position).filter((card) => rankOf(card) === rank);

/** Every card that must go before this one of a column is free, the nearest first. */
export function coversOf(game: Game, position: Position, card: Card): Card[] {
  const place = pileOf(position, card);
  if (!isColumn(place)) return [];
  const places = new Set<Column>([place]);
  const overlaps = isClearing(game) ? game.rules.overlaps : {};
  for (const covered of places) for (const cover of overlaps[covered] ?? []) places.add(cover);
  const cards = [...places].flatMap((name) => pile(position, name));
  return cards.slice(cards.indexOf(card) + 1);
}

/** Every card of the table that is not free until this one has gone. */
export function cardsBeneath(game: Game, position: Position, cover: Card): Card[] {
  return tableauOf(position).filter((card) => coversOf(game, position, card).includes(cover));
}

export const liesInColumn = (position: Position, card?: Card) => !!card && isColumn(pileOf(position, card));

/** The number that a player sees on a card's column, if it lies in one. */
export const columnOf = (position: Position, card?: Card) =>
  card && liesInColumn(position, card) ? pileNumber(pileOf(position, card)) : undefined;

/** Whether a card is somewhere beneath another in the same column. */
export const liesUnder = (position: Position, card: Card, cover?: Card) =>
  !!cover && liesInColumn(position, cover) && cardsUnder(position, cover).includes(card);

/** Whether a card lies free in a column. */
export const isOnTop = (game: Game, position: Position, card?: Card) =>
  !!card && game.columns.some((column) => topCard(position, column) === card);

export function wantsOf({ rules }: BuildingGame, card: Card): Wants {
  return {
    parents: PACK.filter((parent) => builds(rules, card, parent)),
    space: rules.emptyColumnTakes === "any" || rankOf(card) === KING,
    cell: rules.cells > 0,
  };
}

/** Whether a card that this one may lie on is free in a column. */
export const hasFreeParent = (game: BuildingGame, position: Position, card: Card) =>
  wantsOf(game, card).parents.some((parent) => isOnTop(game, position, parent));

/** The ranks that can be played on a card of this rank, or paired with it. */
export function guestRanks(game: ClearingGame, rank: number): number[] {
  if (game.family === "run") return ranksPlayedOn(game.rules, rank);
  return rank === KING ? [] : [KING - rank];
}

/** The ranks that a card of this rank can be played on, or paired with. Where Kings stop, a Queen is host to a King but not its guest. */
export function hostRanks(game: ClearingGame, rank: number): number[] {
  return span(ACE, KING).filter((host) => guestRanks(game, host).includes(rank));
}

/** Whether a card can be played on another, or paired with it. */
export const fits = (game: ClearingGame, card: Card, host: Card) =>
  guestRanks(game, rankOf(host)).includes(rankOf(card));

/** The waste from its bottom, then the stock from its top: an order that no move changes. */
export const talonOf = (position: Position) => [...pile(position, "w"), ...pile(position, "s").toReversed()];

/** A run game's tray card, and then each that is turned. */
export const turnsOf = (position: Position) => [
  ...pile(position, "w").slice(-1),
  ...pile(position, "s").toReversed(),
];

/** Whether the waste can be turned over again, so that a card passed now is not passed for good. */
export function hasAnotherPass(position: Position): boolean {
  const game = gameOf(position);
  return "redeals" in game.rules && (game.rules.redeals === Infinity || position.redeals > 0);
}

/** The cards that a move takes: both of a pair, one, or for a draw none. */
export function cardsMoved(move: Move | undefined): Card[] {
  return !move || move === "draw" ? [] : [movedCard(move), targetOf(move)].filter(isCard);
}

/** The cards of a column or pile beneath this one, the deepest first. */
export function cardsUnder(position: Position, card: Card): readonly Card[] {
  const cards = pile(position, pileOf(position, card));
  return cards.slice(0, cards.indexOf(card));
}

/** The cards of these ranks that have not been used up. In a run game that includes the one on the tray. */
export function cardsInPlay(game: ClearingGame, position: Position, ranks: readonly number[]): Card[] {
  const waste = pile(position, "w").slice(game.family === "run" ? -1 : 0);
  return [...tableauOf(position), ...pile(position, "s"), ...waste].filter((card) =>
    ranks.includes(rankOf(card)),
  );
}

export function emptyCount(position: Position, names: readonly PileName[]): number {
  return names.filter((name) => pile(position, name).length === 0).length;
}

export function faceDownCards(position: Position): Card[] {
  const game = gameOf(position);
  return game.columns.flatMap((column) =>
    pile(position, column).slice(0, game.hiddenCount(position, column)),
  );
}

/** The card that a route of a pairing game removes with this one. */
export function partnerIn(route: Route, card: Card): Card | undefined {
  const pair = route.map(({ move }) => cardsMoved(move)).find((cards) => cards.includes(card));
  return pair?.find((other) => other !== card);
}

/** Whether a card can move with all that lie on it, wherever there is a place for it. */
export function headsRun(game: BuildingGame, position: Position, card: Card): boolean {
  const depth = cardsUnder(position, card).length;
  return game.rules.runs === "always" && !liftRefusal(game, position, pileOf(position, card), depth);
}

/** Whether two cards differ, but are of one rank and colour. */
export const isTwin = (card: Card, other: Card) =>
  card !== other && rankOf(card) === rankOf(other) && isRed(suitOf(card)) === isRed(suitOf(other));
