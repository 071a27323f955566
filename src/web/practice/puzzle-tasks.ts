// What the puzzles page says of each kind of task.
import type { Deal } from "../../attempt/attempt.ts";
import type { Exercise } from "../../coach/practice/exercise.ts";
import { isTheme, THEMES } from "../../coach/practice/themes.ts";
import { formatDate, formatLongDate, today } from "../base/format.ts";
import { returnsAt } from "../progress/mistakes.ts";
import { isDone, type RecordOf } from "../storage/practice-record.ts";
import type { Task } from "./task.ts";

const TEMPTING = "Think first: the tempting move is wrong.";

const titleOf = (isClean: boolean) => (isClean ? "Solved" : "You got there");

/** Kept until the end, since it would give the answer away. */
const nameTheme = (theme = "") => (isTheme(theme) ? `Its theme: ${THEMES[theme].title}.` : "");

export function puzzleTask(exercise: Exercise, deal: Deal, record: RecordOf<"puzzle">): Task {
  return {
    exercise,
    deal,
    record,
    name: record.id,
    label: `Puzzle · Level ${record.level}`,
    opening: { title: exercise.task, detail: isDone(record) ? "You have done this one before." : TEMPTING },
    closing: (isClean) => ({ title: titleOf(isClean), detail: nameTheme(record.theme) }),
  };
}

export const dailyTask = (task: Task, date: string): Task => ({
  ...task,
  label: `Puzzle of ${formatDate(date)}`,
});

export function unlistedTask(exercise: Exercise, deal: Deal, name: string): Task {
  return {
    exercise,
    deal,
    name,
    record: undefined,
    label: "Puzzle",
    opening: { title: exercise.task, detail: `A position from deal ${deal.start}.` },
    closing: (isClean) => ({
      title: titleOf(isClean),
      detail: "This one is in no list, so it does not change your level.",
    }),
  };
}

export function mistakeTask(exercise: Exercise, record: RecordOf<"mistake">, moveNumber: number): Task {
  const { game, start, id, theme } = record;
  const deal = typeof start === "number" ? `deal ${start}` : "your own deal";
  return {
    exercise,
    deal: { game, start },
    record,
    name: id,
    label: "Your mistake",
    opening: { title: exercise.task, detail: `You went wrong here, at move ${moveNumber} of ${deal}.` },
    closing: (isClean) => ({
      title: titleOf(isClean),
      detail:
        `${nameTheme(theme)} ${isClean || returnsAt(record) === Infinity ? "This one will not come back." : "This one will come back another day."}`.trim(),
    }),
  };
}

/** Why a puzzle stands in for the player's mistakes. `next` is when the first of `count` returns. */
export function noneWaiting(next: number, now: number, count: number): string {
  if (count === 0)
    return "No mistakes are waiting: they come from your own games with nothing hidden. Here is a puzzle.";
  if (next === Infinity) return "You have solved all your mistakes. Here is a puzzle.";
  if (next <= now) return "The coach could not set your mistakes in time. Here is a puzzle.";
  return `No mistakes are waiting until ${today(next) === today(now) ? "later today" : formatLongDate(today(next))}. Here is a puzzle.`;
}
