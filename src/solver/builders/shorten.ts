import type { Board } from "./board.ts";
import { HOME } from "./cards.ts";
import { type Step, transferFor } from "./steps.ts";

/** A changed line that has lost this many of its steps is not going to rejoin the old one. */
const MOST_LOST_STEPS = 2;

/** After a round that saves fewer moves than this, another seldom saves any. */
const WORTHWHILE_SAVING = 6;

/** What leads to the first waypoint of a line, which is its start. */
const NO_STEP: Step = { card: HOME, onto: HOME };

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

/** Extends a line by those of the steps that can be played, cutting out any stretch that comes full circle. */
function extend(board: Board, line: Waypoint[], steps: readonly Step[]): void {
  for (const step of steps) {
    if (!attempt(board, step)) continue;
    const position = fingerprint(board);
    const earlier = line.findIndex((waypoint) => waypoint.position === position);
    if (earlier < 0) line.push({ step, position, played: board.played });
    else {
      line.length = earlier + 1;
      board.rewind((line[earlier] as Waypoint).played);
    }
  }
}

/** Whether going on from the board with the steps after `index` rejoins the line in fewer moves. */
function rejoinsSooner(board: Board, line: readonly Waypoint[], index: number): boolean {
  for (let later = index + 1, lost = 0; later < line.length && lost < MOST_LOST_STEPS; later++) {
    const { step, position, played } = line[later] as Waypoint;
    if (!attempt(board, step)) lost++;
    if (fingerprint(board) === position) return board.played < played;
  }
  return false;
}

/** Steps that do better than the one at `index`: none at all, or its card's next step, made early. */
function betterSteps(board: Board, line: readonly Waypoint[], index: number): Step[] | undefined {
  const { card } = (line[index] as Waypoint).step;
  const next = line.find(({ step }, later) => later > index && step.card === card);
  const { played } = board;
  for (const steps of next ? [[], [next.step]] : [[]]) {
    const isBetter = steps.every((step) => attempt(board, step)) && rejoinsSooner(board, line, index);
    board.rewind(played);
    if (isBetter) return steps;
  }
  return undefined;
}

/** Tries to better each step of a line in turn. The board ends where the line does. */
function tighten(board: Board, line: Waypoint[]): void {
  for (let index = 1; index < line.length; ) {
    board.rewind((line[index - 1] as Waypoint).played);
    const better = betterSteps(board, line, index);
    if (better) {
      const [, ...rest] = line.splice(index);
      extend(board, line, [...better, ...rest.map(({ step }) => step)]);
    } else attempt(board, (line[index++] as Waypoint).step);
  }
}

/** Plays a win on the board without its detours, and with each safe card sent home at once. */
export function playShortened(board: Board, win: readonly Step[]): void {
  board.settle();
  const line = [{ step: NO_STEP, position: fingerprint(board), played: board.played }];
  extend(board, line, win);
  for (let length = Infinity; length - board.played >= WORTHWHILE_SAVING; ) {
    length = board.played;
    tighten(board, line);
  }
}
