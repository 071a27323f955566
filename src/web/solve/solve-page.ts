import type { Clock } from "../base/clock.ts";
import type { Analyst } from "../game/analyst.ts";
import type { TablePage } from "../stage/game-page.ts";
import { usePage } from "../widgets/page.ts";
import type { Drafts } from "./drafts.ts";

/** What the entry script of the Solve page makes for its screens. */
export interface SolvePage extends TablePage {
  readonly analyst: Analyst;
  readonly clock: Clock;
  readonly drafts: Drafts;
}

export const useSolvePage = () => usePage() as SolvePage;
