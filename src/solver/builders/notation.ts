import { type Card, PACK, packIndex } from "../../cards/card.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { type Move, moveOf, type Target } from "../../games/move.ts";
import { type Position, pile } from "../../games/position.ts";
import { CARDS, CELL, cardOf, FLOOR, HOME, supportOf } from "./cards.ts";

/** Gives the columns and cells back their names. A card that needs an empty one takes the leftmost. */
export function movesOf(game: BuildingGame, start: Position, steps: readonly number[]): Move[] {
  const places = [...game.columns, ...game.cells];
  const piles = places.map((name) => pile(start, name).map(packIndex));
  const placeOf = (card: number) => piles.findIndex((cards) => cards.includes(card));
  const firstEmpty = (from: number) => piles.findIndex((cards, place) => place >= from && !cards.length);
  return steps.map((step) => {
    const card = cardOf(step);
    const support = supportOf(step);
    let to = support < CARDS ? placeOf(support) : -1;
    if (support === FLOOR) to = firstEmpty(0);
    if (support === CELL) to = firstEmpty(game.columns.length);
    const source = piles[placeOf(card)] ?? [card];
    const moved = source.splice(source.indexOf(card));
    piles[to]?.push(...moved);
    return moveOf(PACK[card] as Card, support === HOME ? "f" : (places[to] as Target));
  });
}
