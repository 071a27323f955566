import type { AutoPlay } from "../../attempt/autoplay.ts";
import { automaticActions, isPlayedOut } from "../../attempt/history.ts";
import { endOf, extend, type Line, positionAt } from "../../attempt/line.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { positionKey } from "../../games/referee.ts";
import type { Inquiry } from "../inquiry.ts";
import { keepsResult } from "../review.ts";
import { canBeUndone, isAlike, isSafe, type Leg } from "../route.ts";
import { shapeOf } from "../shape.ts";
import { isReached, type Point } from "./point.ts";

/** Exercises are played with this whatever the player's setting, because `always` can lose one by itself. */
export const EXERCISE_AUTO_PLAY: AutoPlay = "safe";

/** The most moves that a player needs to reach a point. Those that the table plays by itself do not count. */
export const MOST_TURNS = 8;

/** What a lesson, a puzzle and a player's own mistake all become. */
export interface Exercise {
  readonly start: Position;
  readonly task: string;
  readonly point: Point;
  /** From the start to the point, keeping the result. */
  readonly solution: Line;
  /** So many moves that keep the result and do not mark time finish it, even short of the point. */
  readonly enough?: number;
}

/** `unknown` means that the solver could not tell in time. */
export type Outcome = "start" | "wrong" | "on-its-way" | "marking-time" | "finished" | "unknown";

export function withAutomaticMoves(line: Line): Line {
  return automaticActions(line, EXERCISE_AUTO_PLAY).reduce((at, { move, by }) => extend(at, move, by), line);
}

/** A line with one more move, and those that the table then plays by itself. */
export function withTurn(line: Line, move: Move): Line {
  return withAutomaticMoves(extend(line, move, "player"));
}

export function lineOfTurns(start: Position, moves: readonly Move[]): Line {
  return moves.reduce(withTurn, { start, steps: [] });
}

/** A move of the player's, and where the table comes to rest after it. */
interface Turn extends Leg {
  readonly end: Position;
}

function turnsOf(line: Line): Turn[] {
  const made = line.steps.flatMap(({ move, by }, index) => (by === "auto" ? [] : { move, index }));
  return made.map(({ move, index }, count) => ({
    from: positionAt(line, index),
    move,
    end: positionAt(line, made[count + 1]?.index ?? line.steps.length),
  }));
}

/** For each turn of a try, whether it came back to an earlier position, or changed nothing that lasts. */
function idleTurns({ start, solution }: Exercise, line: Line): boolean[] {
  const needed = turnsOf(solution);
  const seen = new Set([shapeOf(start)]);
  return turnsOf(line).map((turn) => {
    if (seen.size === seen.add(shapeOf(turn.end)).size) return true;
    if (needed.some((other) => isAlike(turn, other))) return false;
    return isSafe(turn) || canBeUndone(turn);
  });
}

/** Where a try stands. `line` begins at the exercise's start. On the solution, the solver is not asked. */
export function* judgeTry(exercise: Exercise, line: Line): Inquiry<Outcome> {
  const { start, point, solution, enough = Infinity } = exercise;
  const idle = idleTurns(exercise, line);
  if (idle.length === 0) return "start";
  const end = endOf(line);
  const known = [start, ...solution.steps.map(({ position }) => position)];
  const result = known.map(shapeOf).includes(shapeOf(end)) ? "kept" : yield* keepsResult(start, end);
  if (result !== "kept") return result === "lost" ? "wrong" : "unknown";
  if (isReached(point, end) || isPlayedOut(end)) return "finished";
  if (idle.at(-1)) return "marking-time";
  return idle.filter((isIdle) => !isIdle).length >= enough ? "finished" : "on-its-way";
}

/** What is left of the solution in a position that lies on it, exactly. */
export function solutionFrom({ solution }: Exercise, start: Position): Line | undefined {
  const at = solution.steps.findIndex(
    (_, count) => positionKey(positionAt(solution, count)) === positionKey(start),
  );
  return at < 0 ? undefined : { start, steps: solution.steps.slice(at) };
}

/** The solution's move in a position that lies on it, exactly: for showing it a move at a time. */
export function solutionMove({ solution }: Exercise, position: Position): Move | undefined {
  return turnsOf(solution).find(({ from }) => positionKey(from) === positionKey(position))?.move;
}
