import type { BuildingGame } from "../games/building/rules.ts";
import { type PileName, type Position, pile } from "../games/position.ts";
import { isWon } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";

const MOST_POSITIONS = 4000;

/** Ignores the order of columns and of cells. The foundations hold whatever is not named. */
function shapeOf(game: BuildingGame, position: Position): string {
  const text = (name: PileName) => `${position.faceDown[name] || ""}${pile(position, name).join("")}`;
  const groups = [game.columns, game.cells, game.reserve].map((names) => names.map(text).sort());
  return [...groups, text("s"), text("w")].join("/");
}

function turnsUpCard(game: BuildingGame, before: Position, after: Position): boolean {
  return game.columns.some((column) => before.faceDown[column] !== after.faceDown[column]);
}

/**
 * Whether every move from here only goes round in circles, proved by visiting all that is reachable.
 * Only building games can: the others run out of moves, and their score counts until they do.
 */
export function isDeadEnd(start: Position): boolean {
  const game = gameOf(start);
  if (game.family !== "building" || isWon(start)) return false;
  const seen = new Set([shapeOf(game, start)]);
  const waiting = [start];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    for (const move of game.moves(position)) {
      const next = game.apply(position, move);
      if (isWon(next) || turnsUpCard(game, position, next)) return false;
      const shape = shapeOf(game, next);
      if (seen.has(shape)) continue;
      if (seen.add(shape).size > MOST_POSITIONS) return false;
      waiting.push(next);
    }
  }
  return true;
}
