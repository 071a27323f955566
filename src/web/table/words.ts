// Counts are written without `counted`, whose first call loads the browser's locale data and would hold up the table.

import { type Card, faceOf, type Piece, type Suit } from "../../cards/card.ts";
import { cardName, SUIT_NAMES } from "../../cards/names.ts";
import {
  isColumn,
  type PileName,
  type Position,
  piecesIn,
  pile,
  pileNumber,
  type Variant,
} from "../../games/position.ts";
import { countsPasses, gameFor, gameOf, isClearing } from "../../games/registry.ts";
import { capitalised } from "../base/format.ts";
import type { Placement } from "./layout/placement.ts";
import type { Scene } from "./scene.ts";

/** "column 3", "row 7, place 2", "hearts foundation". */
export function pileName({ game: variant }: { readonly game: Variant }, name: PileName): string {
  const game = gameFor(variant);
  if (name === "s") return "stock";
  if (name === "w") return game.family === "run" ? "tray" : "waste";
  if (name === "f") return isClearing(game) ? "discards" : "finished runs";
  if (name[0] === "f") return `${SUIT_NAMES[name[1] as Suit]} foundation`;
  const number = pileNumber(name);
  if (name[0] !== "t") return `${name[0] === "c" ? "cell" : "reserve"} ${number}`;
  if (!isClearing(game) || Object.keys(game.rules.overlaps).length === 0) return `column ${number}`;
  const row = game.rules.rows.findIndex((places) => places.includes(number));
  return `row ${row + 1} place ${number - (game.rules.rows[row]?.[0] ?? 0) + 1}`;
}

/** The cards of a pile that the eye can read, the free one first. */
function inSight({ position, placements }: Scene, name: PileName): Card[] {
  const cards = piecesIn(position, name).map((card) => placements.get(card) as Placement);
  return cards.flatMap(({ card, faceUp, stacked }) => (faceUp && !stacked ? faceOf(card) : [])).reverse();
}

function faceDownCount({ position, placements }: Scene, name: PileName): number {
  return piecesIn(position, name).filter((card) => !placements.get(card)?.faceUp).length;
}

function passesLeft(position: Position): string | undefined {
  const { redeals } = position;
  if (!countsPasses(gameOf(position))) return undefined;
  return ["last pass", "1 pass left"][redeals] ?? `${redeals} passes left`;
}

/** Klondike's stock has columns beneath it and no room to spare, so its wording is shorter. */
export function passesOnStock(position: Position): string | undefined {
  const game = gameOf(position);
  if (game.family !== "building" || !countsPasses(game)) return passesLeft(position);
  const passes = game.rules.redeals + 1;
  return passes > 1 ? `pass ${passes - position.redeals}/${passes}` : undefined;
}

function describePile(scene: Scene, name: PileName, cards: readonly Card[]): string {
  const count = pile(scene.position, name).length;
  const faceDown = faceDownCount(scene, name);
  const parts = [
    cards.map(cardName).join(", "),
    count === 0 && "empty",
    count > 1 && faceDown < count && `${count} cards`,
    faceDown > 0 && `${faceDown} face down`,
    name === "s" && passesLeft(scene.position),
  ];
  return `${capitalised(pileName(scene.position, name))}: ${parts.filter(Boolean).join(", ")}`;
}

/** A pile's name: its free card and its size. */
export function pileLabel(scene: Scene, name: PileName): string {
  return describePile(scene, name, inSight(scene, name).slice(0, 1));
}

export function readPile(scene: Scene, name: PileName): string {
  return describePile(scene, name, inSight(scene, name));
}

/** In a heap, places that are empty go unsaid and face-down ones are only counted. */
export function readTable(scene: Scene): string {
  const names = [...scene.layout.slots.keys()];
  const isHeapPlace = (name: PileName) => isColumn(name) && !scene.layout.slots.get(name)?.fan;
  const unseen = names.filter((name) => isHeapPlace(name) && inSight(scene, name).length === 0);
  const faceDown = unseen.filter((name) => faceDownCount(scene, name) > 0).length;
  const piles = names.filter((name) => !unseen.includes(name)).map((name) => `${readPile(scene, name)}.`);
  return [...piles, ...(faceDown > 0 ? [`${faceDown} more face down.`] : [])].join(" ");
}

export function describeLift(position: Position, card: Piece, destinations: Iterable<PileName>): string {
  const places = [...destinations].map((name) => pileName(position, name));
  return `${cardName(faceOf(card))} lifted.${places.length > 0 ? ` It can go to ${places.join(", or ")}.` : ""}`;
}
