import type { Board } from "./board.ts";
import { cardOf, HOME } from "./cards.ts";
import { isSafe, sendSafeCardsHome } from "./safety.ts";
import { isLegal } from "./steps.ts";

/** A step of a line, not counting safe ones, and where it and the safe steps after it lead. */
interface Waypoint {
  readonly step: number;
  readonly position: number;
  readonly played: number;
}

/** As much of the board's hash as a number holds. */
const fingerprint = (board: Board) => board.hashLow * 2 ** 21 + (board.hashHigh >>> 11);

/** Plays a step and any safe ones that follow, unless it is illegal or takes back a safe card. */
function attempt(board: Board, step: number): boolean {
  const card = cardOf(step);
  if (!isLegal(board, step) || (board.under[card] === HOME && isSafe(board, card))) return false;
  board.play(step);
  sendSafeCardsHome(board);
  return true;
}

/** Plays those of the steps that can be played, cutting out any stretch that comes back to a position. */
function follow(board: Board, steps: readonly number[]): Waypoint[] {
  const start = { position: fingerprint(board), played: board.played };
  const line: Waypoint[] = [];
  for (const step of steps) {
    if (!attempt(board, step)) continue;
    const position = fingerprint(board);
    const earlier = line.findIndex((waypoint) => waypoint.position === position);
    if (earlier < 0 && position !== start.position) line.push({ step, position, played: board.played });
    else {
      line.length = earlier + 1;
      board.rewind((line.at(-1) ?? start).played);
    }
  }
  return line;
}

/** Whether going on from the board with the steps after `index` rejoins the line in fewer moves. */
function rejoinsSooner(board: Board, line: readonly Waypoint[], index: number): boolean {
  for (let later = index + 1; later < line.length; later++) {
    const { step, position, played } = line[later] as Waypoint;
    attempt(board, step);
    if (fingerprint(board) === position) return board.played < played;
  }
  return false;
}

/** The steps to play in place of the one at `index`: none, or its card's next step, made early. */
function betterSteps(board: Board, line: readonly Waypoint[], index: number): number[] | undefined {
  const card = cardOf((line[index] as Waypoint).step);
  const next = line.find(({ step }, later) => later > index && cardOf(step) === card);
  const { played } = board;
  for (const steps of next ? [[], [next.step]] : [[]]) {
    const isBetter = steps.every((step) => attempt(board, step)) && rejoinsSooner(board, line, index);
    board.rewind(played);
    if (isBetter) return steps;
  }
  return undefined;
}

/** Turns the win that the board has just played into one without detours, with safe cards sent home at once. */
export function shortenedWin(board: Board): number[] {
  const found = board.history();
  board.rewind(0);
  sendSafeCardsHome(board);
  const start = board.played;
  let line = follow(board, found);
  for (let length = Infinity; board.played < length; ) {
    length = board.played;
    board.rewind(start);
    for (let index = 0; index < line.length; ) {
      const better = betterSteps(board, line, index);
      if (better) {
        const steps = line.map(({ step }) => step).toSpliced(index, 1, ...better);
        board.rewind(start);
        line = follow(board, steps);
        board.rewind(line[index - 1]?.played ?? start);
      } else attempt(board, (line[index++] as Waypoint).step);
    }
  }
  return board.history();
}
