import { isBegun } from "../../attempt/history.ts";
import type { GameId } from "../../games/position.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import { hasTriedLesson } from "../storage/lessons.ts";
import type { LocalValues } from "../storage/local.ts";

export interface NewcomerParts {
  readonly store: AttemptStore;
  readonly local: LocalValues;
}

const keyOf = (game: GameId) => `openhand:knows:${game}`;

/** Spares every later visit the search of the player's games. */
export function noteKnown(game: GameId, local: LocalValues): void {
  local.write(keyOf(game), true);
}

/** Whether the player has never made a move in a game, nor in one of its lessons. If storage cannot say, they have. */
export async function isNewTo(game: GameId, { store, local }: NewcomerParts): Promise<boolean> {
  if (local.read(keyOf(game))) return false;
  const [played, hasTried] = await Promise.all([
    store.first(game, ({ history }) => isBegun(history)),
    hasTriedLesson(store.database, local, game),
  ]);
  if (played || hasTried) noteKnown(game, local);
  return !played && hasTried === false;
}
