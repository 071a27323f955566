import { type Board, countOf, destinationOf, sourceOf, transferOf } from "./board.ts";
import { CARDS, CELL, FLOOR, HOME, rankIndex, suitIndex } from "./cards.ts";
import { longestRun } from "./transfers.ts";

/** A move that names no pile, so that it keeps its meaning when the moves before it change. */
export interface Step {
  readonly card: number;
  /** A card, or the base of an empty column, an empty cell or the foundations. */
  readonly onto: number;
}

/** The step that a transfer is about to make. */
export function stepOf(board: Board, transfer: number): Step {
  const { stacks, piles } = board;
  const to = destinationOf(transfer);
  return {
    card: stacks.top(stacks.without(piles[sourceOf(transfer)] as number, countOf(transfer) - 1)),
    onto: to >= board.firstFoundation ? HOME : board.top(to),
  };
}

/** The pile that `count` cards can go to for a step: the leftmost, if it needs an empty one. */
function destinationFor(board: Board, { card, onto }: Step, count: number): number | undefined {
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

/** The transfer that makes a step here. None if it is illegal, changes nothing or takes back a safe card. */
export function transferFor(board: Board, step: Step): number | undefined {
  const { stacks, piles, firstFoundation } = board;
  for (let from = 0; from < piles.length; from++) {
    const stack = piles[from] as number;
    const top = stacks.top(stack);
    const count = rankIndex(step.card) - rankIndex(top) + 1;
    if (top >= CARDS || count < 1 || count > stacks.run(stack)) continue;
    const lifted = stacks.without(stack, count - 1);
    if (stacks.top(lifted) !== step.card) continue;
    if (from >= firstFoundation && (!board.rules.takeBack || board.isSafe(top))) return undefined;
    if (stacks.top(stacks.below(lifted)) === step.onto) return undefined;
    const to = destinationFor(board, step, count);
    return to === undefined ? undefined : transferOf(from, to, count);
  }
  return undefined;
}
