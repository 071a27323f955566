import type { Position } from "../games/position.ts";
import { isWon } from "../games/referee.ts";
import { type Game, gameOf, isClearing } from "../games/registry.ts";

import { shapeOf } from "./shape.ts";

const MOST_POSITIONS = 4000;

function turnsUpCard(game: Game, before: Position, after: Position): boolean {
  return game.columns.some((column) => before.faceDown[column] !== after.faceDown[column]);
}

/**
 * Whether every move from here only goes round in circles, proved by visiting all that is reachable.
 * Golf, TriPeaks and Pyramid cannot: they run out of moves, and their score counts until they do.
 */
export function isDeadEnd(start: Position): boolean {
  const game = gameOf(start);
  if (isClearing(game) || isWon(start)) return false;
  const seen = new Set([shapeOf(start)]);
  const waiting = [start];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    for (const move of game.moves(position)) {
      if (move === "draw" && game.family === "spider") return false;
      const next = game.apply(position, move);
      if (isWon(next) || turnsUpCard(game, position, next)) return false;
      const shape = shapeOf(next);
      if (seen.has(shape)) continue;
      if (seen.add(shape).size > MOST_POSITIONS) return false;
      waiting.push(next);
    }
  }
  return true;
}
