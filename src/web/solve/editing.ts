import type { Card } from "../../cards/card.ts";
import { suitOf } from "../../cards/card.ts";
import { type Column, foundationOf, isColumn, isFoundation } from "../../games/position.ts";
import { gameFor } from "../../games/registry.ts";
import { liesInRows, marksFaceDown } from "../../notation/screen-rows.ts";
import {
  cardsLeft,
  type Entry,
  emptySpots,
  hasRoom,
  isSameSpot,
  pilesOf,
  placeAt,
  placesIn,
  type Spot,
  spotsOf,
  standsForRun,
  withPile,
} from "./entry.ts";

/** An entry, and the place that the next card goes to. */
export interface Editing {
  readonly entry: Entry;
  readonly spot: Spot;
}

function withCard(entry: Entry, { pile, index }: Spot, card: Card | undefined): Entry {
  const places = placesIn(entry, pile);
  const isDown =
    places[index]?.isDown ?? (pile === "s" && (gameFor(entry.game).family !== "pairing" || index > 0));
  // A foundation holds its own suit or nothing, and so takes no part in a swap.
  if (isFoundation(pile) && (!card || foundationOf(card) !== pile)) return withPile(entry, pile, []);
  return withPile(entry, pile, places.toSpliced(index, 1, { card, isDown }));
}

/** Whatever has nothing on it is face up, and in TriPeaks whatever has is face down. */
export function settled(entry: Entry): Entry {
  const game = gameFor(entry.game);
  const isCovered = (name: Column) =>
    game.family === "run" &&
    (game.rules.overlaps[name] ?? []).some((cover) => placesIn(entry, cover).length > 0);
  return game.columns.reduce((from, name) => {
    const places = placesIn(from, name);
    const top = places.at(-1);
    return top ? withPile(from, name, places.with(-1, { ...top, isDown: isCovered(name) })) : from;
  }, entry);
}

/** Every place, and the room at the end of each pile, in the order of entering. */
export function stopsOf(entry: Entry): Spot[] {
  return pilesOf(gameFor(entry.game)).flatMap((pile) =>
    Array.from({ length: placesIn(entry, pile).length + Number(hasRoom(entry, pile)) }, (_, index) => ({
      pile,
      index,
    })),
  );
}

/** The first empty place from here on. Face-up ones come before face-down ones, unless those are being filled. */
export function nextEmpty(entry: Entry, from?: Spot): Spot | undefined {
  const stops = stopsOf(entry);
  const start = from ? stops.findIndex((stop) => stop.pile === from.pile && stop.index >= from.index) : 0;
  const empty = [...stops.slice(Math.max(0, start)), ...stops].filter(
    (stop) => placeAt(entry, stop) && !placeAt(entry, stop)?.card,
  );
  const isFillingDown = from && placeAt(entry, from)?.isDown;
  return empty.find((stop) => isFillingDown || !placeAt(entry, stop)?.isDown) ?? emptySpots(entry)[0];
}

export function startEditing(entry: Entry): Editing {
  return { entry, spot: nextEmpty(entry) ?? { pile: "t1", index: 0 } };
}

function withLastCard(entry: Entry): Entry {
  const [[card, ...otherCards], [spot, ...otherSpots]] = [cardsLeft(entry), emptySpots(entry)];
  return card && spot && otherCards.length + otherSpots.length === 0 ? withCard(entry, spot, card) : entry;
}

/** Puts a card in the place and moves on. One with no copy left changes places with the one here. */
export function put({ entry, spot: chosen }: Editing, picked: Card): Editing {
  const isFinishedRun = ({ pile }: Spot) => pile === "f" && standsForRun(entry, pile);
  const card = isFinishedRun(chosen) ? (`K${suitOf(picked)}` as const) : picked;
  const spot = isFoundation(chosen.pile) ? { pile: foundationOf(card), index: 0 } : chosen;
  const replaced = placeAt(entry, spot);
  const isCopyFree = isFinishedRun(chosen) || replaced?.card === card || cardsLeft(entry).includes(card);
  const canGiveCopy = (each: Spot) =>
    placeAt(entry, each)?.card === card && !isSameSpot(each, spot) && !isFinishedRun(each);
  const other = isCopyFree ? undefined : spotsOf(entry).findLast(canGiveCopy);
  const swapped = other
    ? withCard(entry, other, isFoundation(spot.pile) ? undefined : replaced?.card)
    : entry;
  const filled = withLastCard(settled(withCard(swapped, spot, card)));
  if (isFoundation(spot.pile)) return { entry: filled, spot };
  const isAdding = !replaced && hasRoom(filled, spot.pile);
  return {
    entry: filled,
    spot: isAdding ? { ...spot, index: spot.index + 1 } : (nextEmpty(filled, spot) ?? spot),
  };
}

/** Empties the place, or if it is empty, the last one before it that is not. */
export function erase({ entry, spot }: Editing): Editing {
  const stops = stopsOf(entry);
  const upToHere = stops.slice(0, stops.findIndex((stop) => isSameSpot(stop, spot)) + 1);
  const filled = upToHere.findLast((stop) => placeAt(entry, stop)?.card ?? placeAt(entry, stop)?.unread);
  return filled ? { entry: withCard(entry, filled, undefined), spot: filled } : { entry, spot };
}

/** Takes the place away, for a card that has left it. */
export function remove({ entry, spot }: Editing): Editing {
  const places = placesIn(entry, spot.pile).toSpliced(spot.index, 1);
  const shorter = settled(withPile(entry, spot.pile, places));
  const nearest = { ...spot, index: Math.max(0, Math.min(spot.index, places.length - 1)) };
  const isHeap = liesInRows(gameFor(entry.game)) && isColumn(spot.pile);
  return { entry: shorter, spot: (isHeap && nextEmpty(shorter, spot)) || nearest };
}

/** Only under the top of a column of Klondike or Spider is it for the player to say which way up a card lies. */
export function canTurn({ entry, spot }: Editing): boolean {
  return (
    marksFaceDown(gameFor(entry.game)) &&
    isColumn(spot.pile) &&
    spot.index < placesIn(entry, spot.pile).length - 1
  );
}

/** Turns a place up with all that lie on it, or down with all that lie under it. */
export function turn(editing: Editing): Editing {
  const { entry, spot } = editing;
  if (!canTurn(editing)) return editing;
  const faceDown = spot.index + Number(!placeAt(entry, spot)?.isDown);
  const places = placesIn(entry, spot.pile).map((place, index) => ({ ...place, isDown: index < faceDown }));
  return { entry: withPile(entry, spot.pile, places), spot };
}

/** Takes away the pile's empty places from here on, and moves on. */
export function endPile({ entry, spot }: Editing): Editing {
  const kept = placesIn(entry, spot.pile).filter(({ card }, index) => index < spot.index || card);
  const shorter = settled(withPile(entry, spot.pile, kept));
  const end = { pile: spot.pile, index: Math.min(spot.index, kept.length) };
  return { entry: shorter, spot: nextEmpty(shorter, end) ?? end };
}
