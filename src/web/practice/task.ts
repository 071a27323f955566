import type { Deal } from "../../attempt/attempt.ts";
import type { Exercise } from "../../coach/practice/exercise.ts";
import { type Clock, within } from "../base/clock.ts";
import type { PracticeStore } from "../storage/practice.ts";
import type { Kind, PracticeRecord, RecordOf } from "../storage/practice-record.ts";

/** An exercise as a page sets it: a lesson, a puzzle or a mistake of the player's own. */
export interface Task {
  readonly exercise: Exercise;
  readonly deal: Deal;
  /** Tells its moves from another task's after a reload. */
  readonly name: string;
  /** The goes at it so far. A position that is in no list has none, and keeps none. */
  readonly record: PracticeRecord | undefined;
  /** Beside the game's name: "Lesson 2 of 5". */
  readonly label: string;
  /** What the panel says before the first move. */
  readonly opening: { readonly title: string; readonly detail: string };
  /** What it says at the end of a go that had no wrong try and no help, or of any other. */
  closing(isClean: boolean): { readonly title: string; readonly detail: string };
}

/** How long the felt may stay empty while storage is waited for. */
const PATIENCE_MS = 3000;

/** Slow storage keeps no task from the table. Goes are only ever added, so one that starts from none loses nothing. */
export function recordsOrNone<K extends Kind>(
  practice: PracticeStore,
  kind: K,
  clock: Clock,
): Promise<RecordOf<K>[]> {
  return within(clock, PATIENCE_MS, practice.load(kind)).catch((error: unknown) => {
    if (error instanceof DOMException && error.name === "TimeoutError") return [];
    throw error;
  });
}
