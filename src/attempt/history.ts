import { OpenhandError } from "../error.ts";
import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { isWon, score, status } from "../games/referee.ts";
import { gameOf, isClearing } from "../games/registry.ts";
import type { Aid, LogEvent, MoveAction, Mover } from "./attempt.ts";
import { type AutoPlay, automaticMoves } from "./autoplay.ts";
import { endOf, extend, heldCards, type Line, type Step, truncate } from "./line.ts";

/** A game played out: won, or in Golf and its like, left with no legal move. */
export interface Finish {
  readonly score: number;
  readonly line: Line;
  readonly clock: number;
  /** Those used before it. */
  readonly aids: readonly Aid[];
}

/** What a log adds up to so far. */
export interface History {
  readonly line: Line;
  /** Turns that Redo would bring back, the next one last. A turn is a move and its automatic followers. */
  readonly undone: readonly (readonly Step[])[];
  /** Each whole line as it stood when the player began to undo. */
  readonly abandoned: readonly Line[];
  readonly givenUp: boolean;
  /** How the coach has helped, each way once. */
  readonly aids: readonly Aid[];
  /** The first finish with the lowest score. Undo does not take it away. */
  readonly finish?: Finish;
  /** The lowest score at which it was played out or given up. Undo does not take that away either. */
  readonly lowestEnding?: number;
}

/** A game that has come straight down a line. */
export function historyAlong(line: Line): History {
  return { line, undone: [], abandoned: [], givenUp: false, aids: [] };
}

/** How many steps come before the player's last move; -1 if there is none. */
export const lastTurnStart = (line: Line) => line.steps.findLastIndex((step) => step.by !== "auto");

/** Moves that the player made or asked for, in the current line. */
export function turnCount(line: Line): number {
  return line.steps.filter((step) => step.by !== "auto").length;
}

export function canUndo(history: History): boolean {
  return history.givenUp || lastTurnStart(history.line) >= 0;
}

export function canRedo(history: History): boolean {
  return !history.givenUp && history.undone.length > 0;
}

function undo(history: History): History {
  if (!canUndo(history)) throw new OpenhandError("There is nothing to undo.");
  if (history.givenUp) return { ...history, givenUp: false };
  const { line, undone, abandoned } = history;
  const kept = lastTurnStart(line);
  return {
    ...history,
    line: truncate(line, kept),
    undone: [...undone, line.steps.slice(kept)],
    abandoned: undone.length === 0 ? [...abandoned, line] : abandoned,
  };
}

function redo(history: History): History {
  if (!canRedo(history)) throw new OpenhandError("There is nothing to redo.");
  const { line, undone } = history;
  return {
    ...history,
    line: { ...line, steps: line.steps.concat(...undone.slice(-1)) },
    undone: undone.slice(0, -1),
  };
}

/** Outside the clearing games, one with no legal move is only stuck: its score is no result. */
export function isPlayedOut(position: Position): boolean {
  return isClearing(gameOf(position)) ? status(position) !== "playing" : isWon(position);
}

function withAid(history: History, aid: Aid): History {
  return history.aids.includes(aid) ? history : { ...history, aids: [...history.aids, aid] };
}

function withEnding(history: History): History {
  return { ...history, lowestEnding: Math.min(score(endOf(history.line)), history.lowestEnding ?? Infinity) };
}

function makeMove(history: History, move: Move, by: Mover, clock: number): History {
  const line = extend(history.line, move, by);
  const next = { ...(by === "hint" ? withAid(history, "hint") : history), line, undone: [] };
  const end = endOf(line);
  if (!isPlayedOut(end) || score(end) >= (history.finish?.score ?? Infinity)) return next;
  return withEnding({ ...next, finish: { score: score(end), line, clock, aids: next.aids } });
}

/** Throws if the event could not have happened here. */
export function advance(history: History, event: LogEvent): History {
  switch (event.type) {
    case "move":
      return makeMove(history, event.move, event.by, event.clock);
    case "undo":
      return undo(history);
    case "redo":
      return redo(history);
    case "give-up":
      return withEnding({ ...history, givenUp: true });
    case "aid":
      return withAid(history, event.aid);
    case "pause":
      return history;
  }
}

export function historyOf(start: Position, log: readonly LogEvent[]): History {
  return log.reduce(advance, historyAlong({ start, steps: [] }));
}

/** Whether the player has made a move, even one since undone. */
export function isBegun({ line, abandoned }: History): boolean {
  return abandoned.length > 0 || lastTurnStart(line) >= 0;
}

export function hasEnded(history: History): boolean {
  return history.givenUp || isPlayedOut(endOf(history.line));
}

export function moveActions(moves: readonly Move[], by: Mover): MoveAction[] {
  return moves.map((move) => ({ type: "move", move, by }));
}

export function automaticActions(line: Line, mode: AutoPlay): MoveAction[] {
  return moveActions(automaticMoves(endOf(line), heldCards(line), mode), "auto");
}

/** A player's move and all that follows by itself. They are logged together, so a closed tab loses none. */
export function turnActions(line: Line, move: Move, mode: AutoPlay): MoveAction[] {
  return [...moveActions([move], "player"), ...automaticActions(extend(line, move, "player"), mode)];
}
