import { endOf, type Line } from "../../src/attempt/line.ts";
import { MOST_TURNS, withTurn } from "../../src/coach/practice/exercise.ts";
import { shapeOf } from "../../src/coach/shape.ts";
import type { Move } from "../../src/games/move.ts";
import type { Position } from "../../src/games/position.ts";
import { legalMoves } from "../../src/games/referee.ts";

/** A position that a player could read ahead to, by its shortest road. */
export interface Sight {
  readonly position: Position;
  readonly line: Line;
  /** The player's moves, without those that the table plays by itself. */
  readonly turns: readonly Move[];
  /** Filled in for all but the furthest. */
  readonly next: Sight[];
}

export interface Lookahead {
  /** The start first, then nearest first. */
  readonly sights: readonly Sight[];
  /** Every position within this many moves is among them. Infinite if there are no others at all. */
  readonly depth: number;
}

/** Every line from a position, a move further at a time, until there are `most` positions or the moves are enough. */
export function lookAhead(position: Position, most: number): Lookahead {
  const start: Sight = { position, line: { start: position, steps: [] }, turns: [], next: [] };
  const known = new Map([[shapeOf(position), start]]);
  for (const sight of known.values()) {
    const depth = sight.turns.length;
    if (depth === MOST_TURNS || known.size > most)
      return { sights: [...known.values()].filter(({ turns }) => turns.length <= depth), depth };
    for (const move of legalMoves(sight.position)) {
      const line = withTurn(sight.line, move);
      const shape = shapeOf(endOf(line));
      const next = known.get(shape) ?? {
        position: endOf(line),
        line,
        turns: [...sight.turns, move],
        next: [],
      };
      known.set(shape, next);
      if (next !== sight && !sight.next.includes(next)) sight.next.push(next);
    }
  }
  return { sights: [...known.values()], depth: Infinity };
}
