import type { Move } from "../../games/move.ts";
import type { State } from "./state-table.ts";

/** The grade of a won position, and of no other. */
export const WON = 0;

export interface Frontier {
  /** Positions with lower grades are looked at sooner; among equals, the latest offered. */
  offer(high: number, low: number, time: number, grade: number): void;
}

export type Prospect = "lost" | "hopeful" | "busy";

/** A game whose positions fit in two words and a time. */
export interface Model {
  /** The bits in which two times must agree for the earlier to cover the later. None if left out. */
  readonly keyedTime?: number;
  offerStart(frontier: Frontier): void;
  /** Does one node's worth of work towards ruling a position out, and is asked again while it is `busy`. */
  screen?(high: number, low: number, time: number): Prospect;
  offerSuccessors(high: number, low: number, time: number, frontier: Frontier): void;
  /** The moves that lead from the start through these positions. */
  line(path: readonly State[]): Move[];
}
