import { isCell, isColumn, pile } from "../../src/games/position.ts";
import { legalMoves, positionKey, score } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";

/** In a building game the order of the columns, or of the cells, makes no difference. */
function keyOf(position) {
  const game = gameOf(position);
  if (game.family !== "building") return positionKey(position);
  const text = (name) => `${position.faceDown[name] || ""}${pile(position, name).join("")}`;
  const others = game.piles.filter((name) => !isColumn(name) && !isCell(name));
  const alike = [game.columns, game.cells].flatMap((names) => names.map(text).sort());
  return [position.redeals, ...alike, ...others.map(text)].join("/");
}

/** The lowest score that the referee's own moves reach, or nothing if that takes more positions than allowed. */
export function lowestScore(start, mostPositions) {
  const game = gameOf(start);
  const seen = new Set([keyOf(start)]);
  const byScore = Array.from({ length: game.pack.length + 1 }, () => []);
  let lowest = score(start);
  for (let position = start; position && lowest > 0; position = byScore.find((list) => list.length)?.pop()) {
    if (seen.size > mostPositions) return undefined;
    for (const move of legalMoves(position)) {
      const next = game.apply(position, move);
      if (seen.size === seen.add(keyOf(next)).size) continue;
      byScore[score(next)].push(next);
      lowest = Math.min(lowest, score(next));
    }
  }
  return lowest;
}
