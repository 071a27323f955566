import { type Card, KING, PACK, packIndex } from "../../cards/card.ts";
import { type Move, moveBetween } from "../../games/move.ts";
import { type Column, type Position, pile } from "../../games/position.ts";
import { COLUMNS } from "../../games/spider/legality.ts";

/**
 * A layout is Spider's columns as bytes: where each of the ten ends, and then their cards, deepest first.
 * A card is its place in `PACK`. The stock is not in it, since a search works between one draw and the next.
 */
export const LAYOUT_BYTES = 116;
export const COLUMN_COUNT = 10;

/** Marks a card that lies on a face-down one, and so makes no run with it. Uncovering a card then changes no byte. */
export const ON_HIDDEN = 64;
export const FACE = ON_HIDDEN - 1;
/** From a card to the next one up in its suit. */
export const RANK_STEP = 4;

/** A step is a move as a number: this, or so many cards from one column to another. */
export const DRAW = 0;
export const stepOf = (from: number, to: number, count: number) => (count << 8) | (from << 4) | to;
const sourceIn = (step: number) => (step >> 4) & 15;
const targetIn = (step: number) => step & 15;
const countIn = (step: number) => step >> 8;

export function layoutOf(position: Position): Uint8Array {
  const layout = new Uint8Array(LAYOUT_BYTES);
  let end = COLUMN_COUNT;
  for (const [column, name] of COLUMNS.entries()) {
    for (const [height, card] of pile(position, name).entries()) {
      const isOnHidden = height > 0 && height <= (position.faceDown[name] ?? 0);
      layout[end++] = packIndex(card) | (isOnHidden ? ON_HIDDEN : 0);
    }
    layout[column] = end;
  }
  return layout;
}

/** The cards of each draw that is still to come, from the left. */
export function drawsOf(position: Position): Uint8Array[] {
  const stock = Uint8Array.from(pile(position, "s").toReversed(), packIndex);
  return Array.from({ length: stock.length / COLUMN_COUNT }, (_, draw) =>
    stock.subarray(draw * COLUMN_COUNT, (draw + 1) * COLUMN_COUNT),
  );
}

/** Where a column ends once a finished run has left it. */
function endWithoutFinishedRun(layouts: Uint8Array, start: number, end: number): number {
  if (end - start < KING) return end;
  for (let index = end - 1; index > end - KING; index--) {
    if ((layouts[index] as number) + RANK_STEP !== ((layouts[index - 1] as number) & FACE)) return end;
  }
  return end - KING;
}

/** Writes the layout that a step leads to. A draw deals the cards given. */
export function writeAfter(
  step: number,
  dealt: Uint8Array | undefined,
  source: Uint8Array,
  sourceAt: number,
  target: Uint8Array,
  targetAt: number,
): void {
  const from = sourceIn(step);
  const to = targetIn(step);
  const count = countIn(step);
  let read = sourceAt + COLUMN_COUNT;
  let write = targetAt + COLUMN_COUNT;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const start = write;
    const end = sourceAt + (source[sourceAt + column] as number);
    for (const kept = column === from ? end - count : end; read < kept; )
      target[write++] = source[read++] as number;
    read = end;
    if (step === DRAW) target[write++] = (dealt as Uint8Array)[column] as number;
    else if (column === to) {
      const runEnd = sourceAt + (source[sourceAt + from] as number);
      for (let index = runEnd - count; index < runEnd; index++)
        target[write++] = (source[index] as number) & FACE;
    }
    if (step === DRAW || column === to) write = endWithoutFinishedRun(target, start, write);
    target[targetAt + column] = write - targetAt;
  }
}

/** Steps from a position, in the rules' notation. */
export function movesOf(start: Position, steps: readonly number[]): Move[] {
  const draws = drawsOf(start);
  let layout = layoutOf(start);
  return steps.map((step) => {
    const before = layout;
    layout = new Uint8Array(LAYOUT_BYTES);
    writeAfter(step, step === DRAW ? draws.shift() : undefined, before, 0, layout, 0);
    if (step === DRAW) return "draw";
    const from = sourceIn(step);
    const card = PACK[(before[(before[from] as number) - countIn(step)] as number) & FACE] as Card;
    return moveBetween(card, COLUMNS[from] as Column, COLUMNS[targetIn(step)] as Column);
  });
}
