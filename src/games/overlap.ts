import type { Card } from "../cards/card.ts";
import { type Column, type Position, pile, topCard } from "./position.ts";

/** For each place, the places that lie on top of it. Columns overlap nothing. */
export type Overlaps = { readonly [place in Column]?: readonly Column[] };

/** Place `place`, counted from 0, lies under place `left` and the next. */
export function under(place: number, left: number): [Column, Column[]] {
  return [`t${place + 1}`, [`t${left + 1}`, `t${left + 2}`]];
}

export function isCovered(overlaps: Overlaps, position: Position, place: Column): boolean {
  return overlaps[place]?.some((above) => pile(position, above).length > 0) ?? false;
}

/** Every place that must be cleared before this one is free. */
export function placesOver(overlaps: Overlaps, place: Column): Column[] {
  return (overlaps[place] ?? []).flatMap((above) => [above, ...placesOver(overlaps, above)]);
}

export function freeCards(overlaps: Overlaps, position: Position, places: readonly Column[]): Card[] {
  return places.flatMap((place) =>
    isCovered(overlaps, position, place) ? [] : (topCard(position, place) ?? []),
  );
}
