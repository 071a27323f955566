import type { Board } from "./board.ts";
import { type Step, transferFor } from "./steps.ts";

/** A changed line that has lost this many of its steps is not going to rejoin the old one. */
const MOST_LOST_STEPS = 4;

/** A step of a line, not counting safe ones, and where it and the safe moves after it lead. */
interface Waypoint {
  readonly step: Step;
  readonly position: number;
  readonly played: number;
}

/** As much of the board's hash as a number holds. */
const fingerprint = (board: Board) => board.hashLow * 2 ** 21 + (board.hashHigh >>> 11);

function attempt(board: Board, step: Step): boolean {
  const transfer = transferFor(board, step);
  if (transfer !== undefined) board.playAndSettle(transfer);
  return transfer !== undefined;
}

/** Plays those of the steps that can be played, cutting out any stretch that comes back to a position. */
function follow(board: Board, steps: readonly Step[]): Waypoint[] {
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

/** Where going on from the board with the steps after `index` rejoins the line, if that saves moves. */
function shortcutEnd(board: Board, line: readonly Waypoint[], index: number): number | undefined {
  for (let later = index + 1, lost = 0; later < line.length && lost < MOST_LOST_STEPS; later++) {
    const { step, position, played } = line[later] as Waypoint;
    if (!attempt(board, step)) lost++;
    if (fingerprint(board) === position) return board.played < played ? later : undefined;
  }
  return undefined;
}

/** Steps that do better than the one at `index`: none at all, or its card's next step, made early. */
function betterSteps(board: Board, line: readonly Waypoint[], index: number): Step[] | undefined {
  const { card } = (line[index] as Waypoint).step;
  const next = line.find(({ step }, later) => later > index && step.card === card);
  const { played } = board;
  // A card that never moves again has to make this step, unless it goes home by itself.
  for (const steps of next ? [[], [next.step]] : [[]]) {
    const isBetter =
      steps.every((step) => attempt(board, step)) && shortcutEnd(board, line, index) !== undefined;
    board.rewind(played);
    if (isBetter) return steps;
  }
  return undefined;
}

/** Plays a win on the board without its detours, and with each safe card sent home at once. */
export function playShortened(board: Board, win: readonly Step[]): void {
  board.settle();
  const start = board.played;
  let line = follow(board, win);
  for (let length = Infinity; board.played < length; ) {
    length = board.played;
    board.rewind(start);
    for (let index = 0; index < line.length; ) {
      const better = betterSteps(board, line, index);
      if (better) {
        const steps = line.map(({ step }) => step).toSpliced(index, 1, ...better);
        board.rewind(start);
        line = follow(board, steps);
        index = Math.min(index, line.length);
        board.rewind(line[index - 1]?.played ?? start);
      } else attempt(board, (line[index++] as Waypoint).step);
    }
  }
}
