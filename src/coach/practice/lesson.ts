import type { Move } from "../../games/move.ts";
import type { GameId } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";
import { readBoard } from "../../notation/read-board.ts";
import { parseRecord } from "../../notation/record.ts";
import { liesInRows } from "../../notation/screen-rows.ts";
import { type Exercise, lineOfTurns } from "./exercise.ts";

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
  /** A board's labelled lines, with a slash between them. */
  readonly piles: string;
  /** Its columns or rows, likewise. Empty places at the end are left out. */
  readonly table: string;
  /** A record of the player's moves to a win, without those that the table plays by itself. */
  readonly solution: string;
  /** A first move that the lesson warns against. Lessons on how to move need none. */
  readonly tempting?: Move;
}

function boardOf({ game: id, piles, table }: Lesson): string {
  const game = GAMES[id];
  const given = table.split("/").map((line) => line.split(" ").filter(Boolean));
  const lines = liesInRows(game)
    ? game.rules.rows.map((places, row) => places.map((_, place) => given[row]?.[place] ?? "--"))
    : game.columns.map((_, column) => [":", ...(given[column] ?? [])]);
  return [...piles.split("/"), ...lines.map((words) => words.join(" "))].join("\n");
}

/** A lesson is played to a win, which shows what its idea was worth. */
export function lessonExercise(lesson: Lesson): Exercise {
  const start = readBoard(lesson.game, boardOf(lesson)).position;
  const solution = lineOfTurns(start, parseRecord(lesson.solution));
  return { start, task: lesson.task, point: { kind: "finish", left: 0 }, solution };
}
