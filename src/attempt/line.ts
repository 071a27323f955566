import type { Card } from "../cards/card.ts";
import { type Move, movedCard, sameMove, sourceOf, targetOf } from "../games/move.ts";
import { isFoundation, type Position } from "../games/position.ts";
import { play } from "../games/referee.ts";
import type { Mover } from "./attempt.ts";

export interface Step {
  readonly move: Move;
  readonly by: Mover;
  /** After the move. */
  readonly position: Position;
}

/** A start and the moves that lead on from it. */
export interface Line {
  readonly start: Position;
  readonly steps: readonly Step[];
}

/** The position after the first `count` steps. */
export function positionAt(line: Line, count: number): Position {
  return line.steps[count - 1]?.position ?? line.start;
}

export function endOf(line: Line): Position {
  return positionAt(line, line.steps.length);
}

export function movesOf(line: Line): Move[] {
  return line.steps.map((step) => step.move);
}

/** Throws if the move is illegal. */
export function extend(line: Line, move: Move, by: Mover): Line {
  return { start: line.start, steps: [...line.steps, { move, by, position: play(endOf(line), move) }] };
}

/** Throws if a move is illegal. */
export function lineFrom(start: Position, moves: readonly Move[]): Line {
  return moves.reduce<Line>((line, move) => extend(line, move, "player"), { start, steps: [] });
}

export function truncate(line: Line, count: number): Line {
  return { start: line.start, steps: line.steps.slice(0, count) };
}

/** How many steps two lines from one start take together. */
export function sharedSteps(a: Line, b: Line): number {
  const parting = a.steps.findIndex(({ move }, index) => {
    const other = b.steps[index];
    return !other || !sameMove(move, other.move);
  });
  return parting < 0 ? a.steps.length : parting;
}

/** Cards taken back from a foundation and not sent home since. Automatic play leaves them alone. */
export function heldCards(line: Line): Set<Card> {
  const held = new Set<Card>();
  for (const [index, { move }] of line.steps.entries()) {
    if (move === "draw") continue;
    const card = movedCard(move);
    if (targetOf(move) === "f") held.delete(card);
    else if (isFoundation(sourceOf(positionAt(line, index), move))) held.add(card);
  }
  return held;
}
