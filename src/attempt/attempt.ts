import type { Move } from "../games/move.ts";
import type { Variant } from "../games/position.ts";

export const FORMAT_VERSION = 2;

/** The easiest first. */
export const GRADES = ["gentle", "easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/** In a round. */
export const HOLES = 9;

/** A deal number, or a board as text. */
export type Start = number | string;

/** How the player came to this start. */
export type Origin =
  | { readonly kind: "grade"; readonly grade: Grade }
  | { readonly kind: "daily"; readonly date: string }
  | { readonly kind: "round"; readonly round: string; readonly hole: number }
  /** Found by the solver, under house rules, which have no graded deals. */
  | { readonly kind: "winnable" }
  | { readonly kind: "shuffle" }
  | { readonly kind: "link" };

export type Mover = "player" | "auto" | "hint";

export const AIDS = ["hint", "check", "warning", "review"] as const;
export type Aid = (typeof AIDS)[number];

export interface MoveAction {
  readonly type: "move";
  readonly move: Move;
  readonly by: Mover;
}

export type Action =
  | MoveAction
  | { readonly type: "aid"; readonly aid: Aid }
  /** `pause` only notes the clock, when the page is hidden. */
  | { readonly type: "undo" | "redo" | "give-up" | "pause" };

/** `clock` is milliseconds of play since the first move. */
export type LogEvent = Action & { readonly clock: number };

/** One go at one deal. The position, the clock and the result all derive from `log`, which only grows. */
export interface Attempt {
  readonly id: string;
  readonly game: Variant;
  readonly start: Start;
  readonly origin: Origin;
  /** When it was dealt. Times are milliseconds since 1970. */
  readonly createdAt: number;
  /** When the player first moved. It means nothing before that. */
  readonly begunAt: number;
  /** When it reached its best finish, or without one was given up. It means nothing before that. */
  readonly settledAt: number;
  /** When it was last on the table. */
  readonly seenAt: number;
  readonly log: readonly LogEvent[];
}

/** A start in a game, and if it is known, how the player came to it. */
export type Deal = Pick<Attempt, "game" | "start"> & Partial<Pick<Attempt, "origin">>;

export function clockOf(attempt: Attempt): number {
  return attempt.log.at(-1)?.clock ?? 0;
}
