import { type Board, countOf, destinationOf, sourceOf, transferOf } from "./board.ts";
import { CARDS, CELL, FLOOR, HOME, rankIndex, suitIndex } from "./cards.ts";
import { longestRun } from "./transfers.ts";

/** A move that names no pile, so that it keeps its meaning when the moves before it change. */
export interface Placement {
  readonly card: number;
  /** A card, or the base of an empty column, an empty cell or the foundations. */
  readonly onto: number;
}

/** The placement that a transfer is about to make. */
export function placementOf(board: Board, transfer: number): Placement {
  const { stacks, piles } = board;
  const to = destinationOf(transfer);
  return {
    card: stacks.top(stacks.without(piles[sourceOf(transfer)] as number, countOf(transfer) - 1)),
    onto: to >= board.firstFoundation ? HOME : board.top(to),
  };
}

/** The pile that `count` cards can go to for a placement: the leftmost, if it needs an empty one. */
function destinationFor(board: Board, { card, onto }: Placement, count: number): number | undefined {
  if (onto === HOME)
    return count === 1 && board.isNextHome(card) ? board.firstFoundation + suitIndex(card) : undefined;
  const piles = onto === CELL ? board.firstFoundation : board.columns;
  for (let pile = 0; pile < piles; pile++) {
    if (board.top(pile) !== onto) continue;
    const room = onto === CELL ? 1 : longestRun(board, onto === FLOOR ? 1 : 0);
    return count <= room ? pile : undefined;
  }
  return undefined;
}

/** The transfer for a placement here. None if it is illegal, changes nothing or takes back a safe card. */
export function transferFor(board: Board, placement: Placement): number | undefined {
  const { stacks, piles, firstFoundation } = board;
  for (let from = 0; from < piles.length; from++) {
    const stack = piles[from] as number;
    const top = stacks.top(stack);
    const count = rankIndex(placement.card) - rankIndex(top) + 1;
    if (top >= CARDS || count < 1 || count > stacks.run(stack)) continue;
    const lifted = stacks.without(stack, count - 1);
    if (stacks.top(lifted) !== placement.card) continue;
    if (from >= firstFoundation && (!board.rules.takeBack || board.isSafe(top))) return undefined;
    if (stacks.top(stacks.below(lifted)) === placement.onto) return undefined;
    const to = destinationFor(board, placement, count);
    return to === undefined ? undefined : transferOf(from, to, count);
  }
  return undefined;
}
