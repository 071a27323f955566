import { type Card, rankOf, suitOf } from "../../cards/card.ts";
import { type Move, moveBetween, movedCard, namedSource, targetOf } from "../move.ts";
import { type Column, numberedPiles, type Pile, type Position, pile, topCard } from "../position.ts";

export const COLUMNS = numberedPiles("t", 10);

/** Whether `card` may be put on `parent`, whatever their suits. */
export const fits = (card: Card, parent: Card) => rankOf(parent) === rankOf(card) + 1;

/** Whether `card` on `parent` makes a run, so that they move together. */
export const joins = (card: Card, parent: Card) => fits(card, parent) && suitOf(card) === suitOf(parent);

/** The cards at the end of a column that can move, deepest first. */
export function lastRun(position: Position, column: Column): Pile {
  const shown = pile(position, column).slice(position.faceDown[column]);
  return shown.slice(shown.findLastIndex((card, index) => !index || !joins(card, shown[index - 1] as Card)));
}

function takes(position: Position, column: Column, card: Card): boolean {
  const parent = topCard(position, column);
  return !parent || fits(card, parent);
}

function drawRefusal(position: Position): string | undefined {
  if (!topCard(position, "s")) return "The stock is used up";
  return COLUMNS.every((column) => topCard(position, column))
    ? undefined
    : "Fill every column before you draw";
}

export function refusal(position: Position, move: Move): string | undefined {
  if (move === "draw") return drawRefusal(position);
  const [card, from, to] = [movedCard(move), namedSource(move), targetOf(move) as Column];
  if (!from) return "A move in Spider names both columns, as in 7S@t2-t5";
  if (!COLUMNS.includes(from) || !COLUMNS.includes(to)) return "There are ten columns";
  if (!lastRun(position, from).includes(card)) return "That card is not in the column's last run";
  if (from === to) return "The card is there already";
  return takes(position, to, card) ? undefined : "Build down by one, in any suit";
}

export function moves(position: Position): Move[] {
  const found = COLUMNS.flatMap((from) =>
    lastRun(position, from)
      .toReversed()
      .flatMap((card) =>
        COLUMNS.filter((to) => to !== from && takes(position, to, card)).map((to) =>
          moveBetween(card, from, to),
        ),
      ),
  );
  return drawRefusal(position) ? found : [...found, "draw"];
}
