import { describeFall } from "../../coach/fair/chance-words.ts";
import type { FairFinding } from "../../coach/fair/review.ts";
import type { Game } from "../../games/registry.ts";

export const BAD_LUCK = "That was bad luck: no move looked clearly better.";

export const UNPROVED = "Unproved: this goes by the face-up cards.";

/** The reason, and then both chances. */
export function describeMisjudgement({ before, after, misjudgement }: FairFinding, game: Game): string {
  return `${misjudgement?.reason} ${describeFall(before, after, game.hasPar)}`;
}
