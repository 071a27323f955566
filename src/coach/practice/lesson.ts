import type { Move } from "../../games/move.ts";
import type { GameId } from "../../games/position.ts";
import { readBoard } from "../../notation/read-board.ts";
import { parseRecord } from "../../notation/record.ts";
import { type Exercise, lineOfTurns } from "./exercise.ts";
import type { Point } from "./point.ts";

/** Frozen: links and stored progress use them. Every game has a lesson on how to move. */
export type LessonId =
  | `${GameId}-moves`
  | `somerset-${"aces" | "earn-a-column" | "keep-the-column" | "take-back"}`
  | `golf-${"seven-columns" | "aces-and-kings" | "columns-alive" | "count-the-turns"}`;

/** A position of a few cards, and one idea. */
export interface Lesson {
  readonly id: LessonId;
  readonly game: GameId;
  readonly title: string;
  /** The idea and what to do, in one or two short sentences. */
  readonly task: string;
  /** One sentence for when it is finished. */
  readonly closing: string;
  readonly board: string;
  readonly point: Point;
  /** A record of the player's moves to the point, without those that the table plays by itself. */
  readonly solution: string;
  /** A first move that the lesson warns against. Lessons on how to move need none. */
  readonly tempting?: Move;
}

export function lessonExercise({ game, task, board, point, solution }: Lesson): Exercise {
  const start = readBoard(game, board).position;
  return { start, task, point, solution: lineOfTurns(start, parseRecord(solution)) };
}
