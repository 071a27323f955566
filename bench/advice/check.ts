import type { Leg } from "../../src/coach/route.ts";

/** A piece of a guide's advice, as two kinds of move. It is tested wherever a player has the choice of both. */
export interface Check {
  /** The heading that it stands under in the game's guide. */
  readonly title: string;
  readonly choice: string;
  readonly follows: (leg: Leg) => boolean;
  /** Without this, every other move. */
  readonly ignores?: (leg: Leg) => boolean;
}

export type Choice = Omit<Check, "title">;

export const under = (title: string, ...choices: Choice[]): Check[] =>
  choices.map((choice) => ({ title, ...choice }));

/** Advice against a kind of move. */
export function avoid(what: string, isAvoided: (leg: Leg) => boolean): Choice {
  return { choice: `anything else / ${what}`, follows: (leg) => !isAvoided(leg), ignores: isAvoided };
}
