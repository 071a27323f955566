import { OpenhandError } from "../error.ts";
import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import type { Action, Mover } from "./attempt.ts";
import { type AutoPlay, automaticMoves } from "./autoplay.ts";
import { endOf, extend, heldCards, type Line, type Step, truncate } from "./line.ts";

/** What a log adds up to so far. */
export interface History {
  readonly line: Line;
  /** Turns that Redo would bring back, the next one last. A turn is a move and its automatic followers. */
  readonly undone: readonly (readonly Step[])[];
  /** Each whole line as it stood when the player began to undo. */
  readonly abandoned: readonly Line[];
  readonly givenUp: boolean;
}

export function startHistory(start: Position): History {
  return { line: { start, steps: [] }, undone: [], abandoned: [], givenUp: false };
}

const lastTurnStart = (line: Line) => line.steps.findLastIndex((step) => step.by !== "auto");

/** Moves that the player made or asked for, in the current line. */
export function turnCount(line: Line): number {
  return line.steps.filter((step) => step.by !== "auto").length;
}

export function canUndo(history: History): boolean {
  return !history.givenUp && lastTurnStart(history.line) >= 0;
}

export function canRedo(history: History): boolean {
  return !history.givenUp && history.undone.length > 0;
}

function undo(history: History): History {
  if (!canUndo(history)) throw new OpenhandError("There is nothing to undo.");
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

/** Throws if the action could not have happened here. */
export function advance(history: History, action: Action): History {
  switch (action.type) {
    case "move":
      return { ...history, line: extend(history.line, action.move, action.by), undone: [] };
    case "undo":
      return undo(history);
    case "redo":
      return redo(history);
    case "give-up":
      return { ...history, givenUp: true };
    case "aid":
    case "pause":
      return history;
  }
}

export function moveActions(moves: readonly Move[], by: Mover): Action[] {
  return moves.map((move) => ({ type: "move", move, by }));
}

export function automaticActions(line: Line, mode: AutoPlay): Action[] {
  return moveActions(automaticMoves(endOf(line), heldCards(line), mode), "auto");
}

/** A player's move and all that follows by itself. They are logged together, so a closed tab loses none. */
export function turnActions(line: Line, move: Move, mode: AutoPlay): Action[] {
  return [...moveActions([move], "player"), ...automaticActions(extend(line, move, "player"), mode)];
}
