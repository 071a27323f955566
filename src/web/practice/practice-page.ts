import type { Clock } from "../base/clock.ts";
import type { Analyst } from "../game/analyst.ts";
import type { TablePage } from "../stage/game-page.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import type { PracticeStore } from "../storage/practice.ts";
import { usePage } from "../widgets/page.ts";

/** What the entry script of a lesson or of the puzzles makes for its screens. */
export interface PracticePage extends TablePage {
  readonly store: AttemptStore;
  readonly practice: PracticeStore;
  readonly analyst: Analyst;
  readonly clock: Clock;
}

export const usePracticePage = () => usePage() as PracticePage;
