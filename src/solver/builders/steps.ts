import { lowestBit } from "../bits.ts";
import type { Board } from "./board.ts";
import {
  CARDS,
  CELL,
  cardOf,
  FLOOR,
  HOME,
  NEXT_RANK,
  NO_CARD,
  rankIndex,
  stepOf,
  suitIndex,
  supportOf,
} from "./cards.ts";
import { isSafe } from "./safety.ts";

/** More than any position offers. */
export const MOST_STEPS = 256;

/** How many cards may move together, when the move itself takes `columnsUsed` empty columns. */
export function longestRun(board: Board, columnsUsed: number): number {
  if (board.rules.runs === "never") return 1;
  return (board.emptyCells + 1) << (board.emptyColumns - columnsUsed);
}

function listBuilds(board: Board, card: number, steps: Uint16Array, count: number): number {
  const parents = board.kinship.parents[card] as readonly number[];
  for (let index = 0; index < parents.length; index++) {
    const parent = parents[index] as number;
    if (board.isOpen(parent)) steps[count++] = stepOf(card, parent);
  }
  return count;
}

/** The steps of a free card, and of each run that ends in it. */
function listStepsFrom(board: Board, top: number, steps: Uint16Array, count: number): number {
  const { under, kinship } = board;
  if (board.emptyCells > 0 && under[top] !== CELL) steps[count++] = stepOf(top, CELL);
  const longest = longestRun(board, 0);
  for (let card = top, length = 1; length <= longest; length++) {
    const support = under[card] as number;
    if (board.emptyColumns > 0 && support !== FLOOR && length <= longestRun(board, 1)) {
      steps[count++] = stepOf(card, FLOOR);
    }
    count = listBuilds(board, card, steps, count);
    if (!kinship.builds[stepOf(card, support)]) break;
    card = support;
  }
  if (board.home[suitIndex(top)] === rankIndex(top)) steps[count++] = stepOf(top, HOME);
  return count;
}

/** Fills `steps` with every legal step, and returns how many there are. */
export function listSteps(board: Board, keepSafeCardsHome: boolean, steps: Uint16Array): number {
  let count = 0;
  for (let suit = 0; board.rules.takeBack && suit < board.home.length; suit++) {
    const card = ((board.home[suit] as number) - 1) * NEXT_RANK + suit;
    if (card < 0 || (keepSafeCardsHome && isSafe(board, card))) continue;
    if (board.emptyColumns > 0) steps[count++] = stepOf(card, FLOOR);
    if (board.emptyCells > 0) steps[count++] = stepOf(card, CELL);
    count = listBuilds(board, card, steps, count);
  }
  for (let first = 0; first < CARDS; first += 32) {
    for (let free = board.free[first >> 5] as number; free !== 0; free &= free - 1) {
      count = listStepsFrom(board, first + lowestBit(free), steps, count);
    }
  }
  return count;
}

/** How many cards a step would move, or 0 if they are no run. */
function runLength(board: Board, card: number): number {
  let length = 1;
  for (let next = board.over[card] as number; next !== NO_CARD; next = board.over[card] as number) {
    if (!board.kinship.builds[stepOf(next, card)]) return 0;
    card = next;
    length++;
  }
  return length;
}

/** Whether a step that was legal in one position of a game is legal in this one. */
export function isLegal(board: Board, step: number): boolean {
  const card = cardOf(step);
  const support = supportOf(step);
  const from = board.under[card];
  const homeCount = board.home[suitIndex(card)];
  if (from === support) return false;
  if (from === HOME && !(board.rules.takeBack && homeCount === rankIndex(card) + 1)) return false;
  const length = runLength(board, card);
  if (length === 0) return false;
  if (support === HOME) return length === 1 && homeCount === rankIndex(card);
  if (support === CELL) return length === 1 && board.emptyCells > 0;
  if (support === FLOOR) return board.emptyColumns > 0 && length <= longestRun(board, 1);
  return board.isOpen(support) && length <= longestRun(board, 0);
}
