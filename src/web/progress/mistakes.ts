import { dueAt } from "../../coach/practice/rests.ts";
import type { RecordOf } from "../storage/practice-record.ts";

type Mistake = RecordOf<"mistake">;

/** When a mistake is next waiting. One that was solved with no wrong try and no help never is. */
export function returnsAt({ marks }: Mistake): number {
  if (marks.some(({ result }) => result === "solved")) return Infinity;
  return dueAt(marks.flatMap(({ at, result }) => (result === "missed" ? at : [])));
}

/** The latest game's first. */
export function waitingMistakes(mistakes: readonly Mistake[], now: number): Mistake[] {
  return mistakes
    .filter((mistake) => returnsAt(mistake) <= now)
    .sort((a, b) => b.madeAt - a.madeAt || a.after.length - b.after.length);
}

export const describeWaiting = (count: number) =>
  count === 1 ? "One of your mistakes is waiting" : `${count} of your mistakes are waiting`;
