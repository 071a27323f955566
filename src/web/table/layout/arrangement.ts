import type { PileName } from "../../../games/position.ts";

/** A card's height, in card widths. */
export const TALL = 1.4;

/** How a pile shows more than its top card. Sideways steps are in columns. */
export type Fan =
  | { readonly kind: "column"; readonly shown?: number }
  /** The first card shown stays on the slot, and later ones step to the right. With `per`, so many lie as one. */
  | { readonly kind: "spread"; readonly shown: number; readonly step: number; readonly per?: number }
  /** The top card stays on the slot, and the others wait beside it. */
  | { readonly kind: "queue"; readonly step: number };

export interface Place {
  /** From the left edge, in columns. */
  readonly column: number;
  /** From the top edge, in card widths. */
  readonly top: number;
  readonly fan?: Fan;
  /** Its cards are this many times the usual size, growing to the right and down. */
  readonly scale?: number;
  /** Whether it changes sides in the left-handed layout. */
  readonly handed?: boolean;
  /** How far it moves down on a table with height to spare, as a share of that height. */
  readonly sinks?: number;
}

/** One way to set a game out, at any scale. */
export interface Arrangement {
  readonly columns: number;
  /** The least height, in card widths. */
  readonly height: number;
  /** Unfamiliar to players, so used only where the cards would otherwise be small. */
  readonly isLastResort?: boolean;
  readonly places: readonly (readonly [PileName | "draw", Place])[];
}
