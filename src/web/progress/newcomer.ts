import type { GameId } from "../../games/position.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import type { LocalValues } from "../storage/local.ts";
import type { PracticeStore } from "../storage/practice.ts";
import { loadSummaries } from "../storage/summaries.ts";

export interface NewcomerParts {
  readonly store: AttemptStore;
  readonly practice: PracticeStore;
  readonly local: LocalValues;
}

/** Whether the player has never made a move in a game, nor done one of its lessons. */
export async function isNewTo(game: GameId, { store, practice, local }: NewcomerParts): Promise<boolean> {
  // Spares every later visit the reading of all the player's games.
  const key = `openhand:knows:${game}`;
  if (local.read(key)) return false;
  const [{ summaries, isWhole }, lessons] = await Promise.all([
    loadSummaries(store, game),
    practice.load("lesson"),
  ]);
  const knows =
    summaries.some(({ stage }) => stage !== "untouched") || lessons.some((lesson) => lesson.game === game);
  if (knows) local.write(key, true);
  return isWhole && !knows;
}
