import type { Board } from "./board.ts";
import { HOME } from "./cards.ts";
import { type Placement, transferFor } from "./placements.ts";

/** A changed line that has lost this many of its placements is not going to rejoin the old one. */
const MOST_LOST_PLACEMENTS = 2;

/** After a round that saves fewer moves than this, another seldom saves any. */
const WORTHWHILE_SAVING = 6;

/** What leads to the first waypoint of a line, which is its start. */
const NO_PLACEMENT: Placement = { card: HOME, onto: HOME };

/** A placement of a line, not counting safe ones, and where it and the safe moves after it lead. */
interface Waypoint {
  readonly placement: Placement;
  readonly position: number;
  readonly played: number;
}

/** As much of the board's hash as a number holds. */
const fingerprint = (board: Board) => board.hashLow * 2 ** 21 + (board.hashHigh >>> 11);

function attempt(board: Board, placement: Placement): boolean {
  const transfer = transferFor(board, placement);
  if (transfer !== undefined) board.playAndSettle(transfer);
  return transfer !== undefined;
}

/** Extends a line by the placements that can be made, cutting out any stretch that comes full circle. */
function extend(board: Board, line: Waypoint[], placements: readonly Placement[]): void {
  for (const placement of placements) {
    if (!attempt(board, placement)) continue;
    const position = fingerprint(board);
    const earlier = line.findIndex((waypoint) => waypoint.position === position);
    if (earlier < 0) line.push({ placement, position, played: board.played });
    else {
      line.length = earlier + 1;
      board.rewind((line[earlier] as Waypoint).played);
    }
  }
}

/** Whether going on from the board with the placements after `index` rejoins the line in fewer moves. */
function rejoinsSooner(board: Board, line: readonly Waypoint[], index: number): boolean {
  for (let later = index + 1, lost = 0; later < line.length && lost < MOST_LOST_PLACEMENTS; later++) {
    const { placement, position, played } = line[later] as Waypoint;
    if (!attempt(board, placement)) lost++;
    if (fingerprint(board) === position) return board.played < played;
  }
  return false;
}

/** Placements that do better than the one at `index`: none at all, or its card's next placement, made early. */
function betterPlacements(board: Board, line: readonly Waypoint[], index: number): Placement[] | undefined {
  const { card } = (line[index] as Waypoint).placement;
  const next = line.find(({ placement }, later) => later > index && placement.card === card);
  const { played } = board;
  for (const placements of next ? [[], [next.placement]] : [[]]) {
    const isBetter =
      placements.every((placement) => attempt(board, placement)) && rejoinsSooner(board, line, index);
    board.rewind(played);
    if (isBetter) return placements;
  }
  return undefined;
}

/** Tries to better each placement of a line in turn. The board ends where the line does. */
function tighten(board: Board, line: Waypoint[]): void {
  for (let index = 1; index < line.length; ) {
    board.rewind((line[index - 1] as Waypoint).played);
    const better = betterPlacements(board, line, index);
    if (better) {
      const [, ...rest] = line.splice(index);
      extend(board, line, [...better, ...rest.map(({ placement }) => placement)]);
    } else attempt(board, (line[index++] as Waypoint).placement);
  }
}

/** Plays a win on the board without its detours, and with each safe card sent home at once. */
export function playShortened(board: Board, win: readonly Placement[]): void {
  board.settle();
  const line = [{ placement: NO_PLACEMENT, position: fingerprint(board), played: board.played }];
  extend(board, line, win);
  for (let length = Infinity; length - board.played >= WORTHWHILE_SAVING; ) {
    length = board.played;
    tighten(board, line);
  }
}
