import type { GameId } from "../../../games/position.ts";
import type { Lesson } from "../lesson.ts";
import { GOLF_LESSONS } from "./golf.ts";
import { MOVES_LESSONS } from "./moves.ts";
import { SOMERSET_LESSONS } from "./somerset.ts";

/** In teaching order. A game's first lesson is on how to move. */
export const LESSONS: readonly Lesson[] = [...SOMERSET_LESSONS, ...GOLF_LESSONS, ...MOVES_LESSONS];

export function lessonsOf(game: GameId): Lesson[] {
  return LESSONS.filter((lesson) => lesson.game === game);
}
