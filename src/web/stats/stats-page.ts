import type { ReadonlySignal } from "@preact/signals";
import type { Solver } from "../solver/client.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import type { Backup } from "../storage/backup.ts";
import type { PracticeStore } from "../storage/practice.ts";
import { type Page, usePage } from "../widgets/page.ts";

/** What the entry script of the statistics page makes for it. */
export interface StatsPage extends Page {
  readonly store: AttemptStore;
  readonly practice: PracticeStore;
  readonly solver: Solver;
  readonly backup: Backup;
  /** Goes up whenever the player comes back to the page, and may have played meanwhile. */
  readonly visits: ReadonlySignal<number>;
}

export const useStatsPage = () => usePage() as StatsPage;
