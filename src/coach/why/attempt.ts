import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { legalMoves, positionKey, score } from "../../games/referee.ts";
import { arrival } from "../route.ts";

export interface Attempt {
  readonly moves: Move[];
  readonly end: Position;
}

/** The lines kept at each depth. */
const WIDTH = 16;

/** A short line to the best position found within `longest` moves. A lower `distance` is better, and 0 cannot be bettered. */
export function bestAttempt(
  start: Position,
  longest: number,
  distance: (position: Position) => number,
): Attempt {
  const seen = new Set([positionKey(start)]);
  let best = { moves: [] as Move[], end: start, distance: Infinity, left: score(start) };
  let lines = [best];
  for (let length = 1; length <= longest && best.distance > 0; length++) {
    const longer: typeof lines = [];
    for (const { moves, end: from } of lines) {
      for (const move of legalMoves(from)) {
        const end = arrival({ from, move });
        if (seen.size === seen.add(positionKey(end)).size) continue;
        longer.push({ moves: [...moves, move], end, distance: distance(end), left: score(end) });
      }
    }
    lines = longer.sort((a, b) => a.distance - b.distance || a.left - b.left).slice(0, WIDTH);
    if (lines[0] && lines[0].distance < best.distance) best = lines[0];
  }
  return best;
}
