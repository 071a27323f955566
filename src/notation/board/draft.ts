/** Something that stands where a card should. */
export interface Word {
  readonly text: string;
  /** For messages: "on line 5". */
  readonly where: string;
}

/** `foundations` says how far each suit has got, while `home` lists every card that is there. */
export type Label =
  "stock" | "waste" | "tray" | "foundations" | "home" | "cells" | "reserve" | "played" | "redeals";

export type Heading = "columns" | "rows";

/** One column, or one row, of the table. */
export interface Line {
  readonly words: readonly Word[];
  readonly where: string;
  /** The 3 of `3: 9H 5S QD`. */
  readonly number?: number;
  /** What the line says that it is: by a `:` before it, or as `Column 3:` or `Row 3:`. */
  readonly heading?: Heading;
  /** The label with no cards that is on the line above. */
  readonly follows?: Label | undefined;
  readonly blanksBefore?: number;
  readonly blanksAfter?: number;
}

/** A board split into its parts, before anything is checked. The stock has its next card first. */
export interface Draft {
  readonly labelled: { readonly [label in Label]?: readonly Word[] };
  readonly lines: readonly Line[];
  /** What the board says that its lines are, if it says. */
  readonly linesAre?: Heading;
  /** How many places a line such as `1 2 3 4 5 6 7 8` counts across the top. */
  readonly countedAcross?: number;
  /** Where a title was passed over, in case it was meant as cards. */
  readonly titleWhere?: string;
}
