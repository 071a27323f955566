import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { play, positionKey, score } from "../../games/referee.ts";
import { shownBetween, unseenAtStart, viewOf } from "../../games/view.ts";
import { FairPlayer, type Thought } from "../../solver/fair/player.ts";

export interface FairGame {
  readonly moves: readonly Move[];
  readonly score: number;
}

/** Deals for the fair player, who plays with no undo until it wins or sees no way on. */
export function playFairly(start: Position, onThought?: (thought: Thought) => void): FairGame {
  const player = new FairPlayer();
  const moves: Move[] = [];
  const visited = new Set<string>();
  let position = start;
  let unseen = unseenAtStart(start);
  for (;;) {
    // The same view gets the same move, so one that comes round again would come for ever.
    const key = `${unseen.length} ${positionKey(position)}`;
    if (visited.has(key)) break;
    visited.add(key);
    const thought = player.think(viewOf(position, unseen));
    const move = thought.move();
    if (!move) break;
    onThought?.(thought);
    const next = play(position, move);
    const shown = shownBetween(position, next, unseen);
    unseen = unseen.filter((card) => !shown.includes(card));
    moves.push(move);
    position = next;
  }
  return { moves, score: score(position) };
}
