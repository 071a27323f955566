import type { BuildingGame } from "../../games/building/rules.ts";
import { isSafeHome } from "../../games/building/safety.ts";
import { type CardMove, type Move, movedCard, targetOf } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { prerequisites, withPrerequisites } from "../../games/prerequisites.ts";
import { replay } from "../../games/referee.ts";

/**
 * The moves of a win without a stock, in an order that does one thing at a time. A search flits between
 * unrelated parts of the table. This takes the card that is fewest moves from home, and makes only those.
 */
export function inThreads(game: BuildingGame, start: Position, line: readonly Move[]): Move[] {
  const moves = line.filter((move): move is CardMove => move !== "draw");
  const positions = replay(start, moves);
  const needs = prerequisites(moves.map((move, index) => ({ from: positions[index] as Position, move })));
  const made = new Set<number>();
  const waysTo = (indexes: readonly number[]) =>
    indexes
      .filter((index) => !made.has(index))
      .map((index) => withPrerequisites(needs, [index], (earlier) => made.has(earlier)));
  const cardAt = (index: number) => movedCard(moves[index] as CardMove);
  // A card that will be taken back is not what a thread is for.
  const homecomings = [...moves.keys()].filter(
    (index) =>
      index === moves.findLastIndex((move) => movedCard(move) === cardAt(index)) &&
      targetOf(moves[index] as CardMove) === "f",
  );

  let position = start;
  let thread: number[] = [];
  while (made.size < moves.length) {
    const safe = homecomings.find(
      (index) =>
        !made.has(index) &&
        needs[index]?.every((earlier) => made.has(earlier)) &&
        isSafeHome(game, position, cardAt(index)),
    );
    thread = thread.filter((index) => !made.has(index));
    if (thread.length === 0 && safe === undefined) {
      thread = waysTo(homecomings).reduce((shortest, way) => (way.length < shortest.length ? way : shortest));
    }
    const next = safe ?? (thread[0] as number);
    made.add(next);
    position = game.apply(position, moves[next] as Move);
  }
  return [...made].map((index) => moves[index] as Move);
}
