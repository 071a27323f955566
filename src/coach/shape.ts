import { type PileName, type Position, pile } from "../games/position.ts";
import { positionKey } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";

/**
 * Equal for positions that play alike: in a building game, the order of columns and of cells makes no
 * difference, and nor does that of Spider's columns after the last draw.
 */
export function shapeOf(position: Position): string {
  const game = gameOf(position);
  const text = (name: PileName) => `${position.faceDown[name] || ""}${pile(position, name).join("")}`;
  if (game.family === "spider" && !text("s")) return game.columns.map(text).sort().join();
  if (game.family !== "building") return positionKey(position);
  const groups = [game.columns, game.cells, game.reserve].map((names) => names.map(text).sort());
  // The foundations hold whatever is not named.
  return [...groups, text("s"), text("w"), position.redeals].join("/");
}
