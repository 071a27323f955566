import { isDealNumber } from "../../cards/shuffle.ts";
import type { Move } from "../../games/move.ts";
import type { GameId, Position, Variant } from "../../games/position.ts";
import { dealPosition, legalMoves, positionAfter } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { parseRecord } from "../../notation/record.ts";
import { arrival, routeOf } from "../route.ts";
import { type Exercise, lineOfTurns } from "./exercise.ts";
import type { Point } from "./point.ts";
import type { Theme } from "./themes.ts";
import { taskOf } from "./words.ts";

/** The games that have a file in data/puzzles/. */
export const PUZZLE_GAMES = ["somerset", "golf", "freecell"] as const satisfies readonly GameId[];
export type PuzzleGame = (typeof PUZZLE_GAMES)[number];

/** Levels run from 1 to this. They come from simulated players, and are no rating. */
export const TOP_LEVEL = 5;

/** An item of data/puzzles/<id>.json, which is in order of level. */
export interface Puzzle {
  /** Spells out `deal` and `after`, so a link outlives the list. */
  readonly id: string;
  readonly deal: number;
  /** The record that leads from the deal to the puzzle. */
  readonly after: string;
  /** Every legal move that keeps the win, or par. */
  readonly keeps: readonly Move[];
  /** The losing move that the fallible player prefers. */
  readonly tempting: Move;
  /** The tempting move's. */
  readonly theme: Theme;
  readonly level: number;
  readonly point: Point;
  /** The player's moves to the point, without those that the table plays by itself. */
  readonly solution: readonly Move[];
}

export function puzzleExercise(game: GameId, { deal, after, point, solution }: Puzzle): Exercise {
  const start = positionAfter(dealPosition(game, deal), parseRecord(after));
  return { start, task: taskOf(GAMES[game], point), point, solution: lineOfTurns(start, solution) };
}

// An id is the deal, a hyphen, and each move's place among the legal moves in code-point order. Frozen: links depend on it.
const DIGITS = "abcdefghijklmnopqrstuvwxyz012345678";
/** Adds a whole set of digits to the place that follows. */
const CARRY = "9";

const choicesAt = (position: Position) => legalMoves(position).sort();

export function puzzleId(game: Variant, deal: number, after: readonly Move[]): string {
  const places = routeOf(dealPosition(game, deal), after).map(({ from, move }) => {
    const place = choicesAt(from).indexOf(move);
    return CARRY.repeat(Math.floor(place / DIGITS.length)) + DIGITS[place % DIGITS.length];
  });
  return `${deal}-${places.join("")}`;
}

/** The deal and the position that an id spells out, whether or not any list holds it. Nothing if it spells none. */
export function readPuzzleId(game: Variant, id: string): { deal: number; start: Position } | undefined {
  const [, number, places = ""] = /^(\d+)-([a-z\d]{0,1000})$/.exec(id) ?? [];
  const deal = Number(number);
  if (!isDealNumber(deal) || places.endsWith(CARRY)) return undefined;
  let start = dealPosition(game, deal);
  for (const place of places.match(/9*[^9]/g) ?? []) {
    const move = choicesAt(start)[(place.length - 1) * DIGITS.length + DIGITS.indexOf(place.slice(-1))];
    if (!move) return undefined;
    start = arrival({ from: start, move });
  }
  return { deal, start };
}
