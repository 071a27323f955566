import { signal } from "@preact/signals";
import type { Attempt } from "../../attempt/attempt.ts";
import type { Line } from "../../attempt/line.ts";
import type { GameId } from "../../games/position.ts";

/** The game that this page is for. */
export const GAME = document.documentElement.dataset.game as GameId;

/** A game to step through: one of the player's attempts, or a record from a link. */
export interface Subject {
  readonly deal: Pick<Attempt, "game" | "start"> & Partial<Pick<Attempt, "origin">>;
  readonly line: Line;
  readonly abandoned: readonly Line[];
  /** How many moves in to open. Without it, the review opens on the first mistake. */
  readonly at?: number;
}

/** While this is set, the review has the table. */
export const reviewing = signal<Subject | undefined>(undefined);
