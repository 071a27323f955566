import type { Card } from "../../cards/card.ts";
import { isFoundation, type Position, pileOf } from "../../games/position.ts";
import { score } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import type { Claim } from "../why/facts.ts";
import { cardsUnder, coversOf, emptyCount, tableauOf } from "../why/layout.ts";
import { MOST_CARDS } from "../why/phrases.ts";

/** What an exercise is played for. Unlike a stage's goal it is true or false of one position, so any road may reach it. */
export type Point =
  /** No more than `left` cards are still to clear: a win, or par. */
  | { readonly kind: "finish"; readonly left: number }
  /** At least `count` columns, or cells, are empty. */
  | { readonly kind: "columns" | "cells"; readonly count: number }
  /** Nothing lies on the card, or it has gone home. */
  | { readonly kind: "uncover"; readonly card: Card }
  /** The card is on its foundation, or in Golf, TriPeaks and Pyramid has left the table. */
  | { readonly kind: "home" | "clear"; readonly card: Card };

export function isReached(point: Point, position: Position): boolean {
  const game = gameOf(position);
  switch (point.kind) {
    case "finish":
      return score(position) <= point.left;
    case "columns":
      return emptyCount(position, game.columns) >= point.count;
    case "cells":
      return game.family === "building" && emptyCount(position, game.cells) >= point.count;
    case "uncover":
      return coversOf(game, position, point.card).length === 0;
    case "home":
      return isFoundation(pileOf(position, point.card));
    case "clear":
      return !game.columns.some((column) => position.piles[column]?.includes(point.card));
  }
}

/** What could be asked for in a position whose best score is `par`, the most satisfying first. */
export function pointsAt(position: Position, par: number): Point[] {
  const game = gameOf(position);
  const finish: Point = { kind: "finish", left: par };
  const cards = tableauOf(position);
  if (game.family !== "building") return [finish, ...cards.map((card): Point => ({ kind: "clear", card }))];
  return [
    finish,
    { kind: "columns", count: emptyCount(position, game.columns) + 1 },
    ...cards.map((card): Point => ({ kind: "home", card })),
    // One more free cell comes and goes too easily to be worth asking for.
    { kind: "cells", count: emptyCount(position, game.cells) + 2 },
    ...cards.map((card): Point => ({ kind: "uncover", card })),
  ];
}

/** Whether an explanation's claim about a position speaks of this point. */
export function bearsOn(claim: Claim, point: Point, position: Position): boolean {
  if (claim.kind === "no-space") return point.kind === "columns";
  if (claim.kind === "no-cell") return point.kind === "cells";
  if (claim.kind === "room" || claim.kind === "toll")
    return point.kind === "columns" || point.kind === "cells";
  if (!("card" in point)) return false;
  if (point.kind === "uncover")
    return claim.kind === "stays" && cardsUnder(position, claim.card).at(-1) === point.card;
  // That the whole table falls short says nothing of any one card.
  if (claim.kind === "at-most") return claim.cards.length <= MOST_CARDS && claim.cards.includes(point.card);
  return (
    claim.card === point.card ||
    (claim.kind === "stays" && cardsUnder(position, claim.card).includes(point.card))
  );
}
