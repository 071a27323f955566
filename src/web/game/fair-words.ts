import { describeFall } from "../../coach/fair/chance-words.ts";
import type { FairFinding } from "../../coach/fair/review.ts";
import type { Game } from "../../games/registry.ts";

export const BAD_LUCK = "That was bad luck: no move in view was clearly better.";

/** Both chances, and then the reason. */
export function describeMisjudgement(
  { before, after, misjudgement }: FairFinding,
  game: Game,
  subject = "It",
): string {
  return `${subject} ${describeFall(before, after, game.hasPar)}. ${misjudgement?.reason}`;
}
