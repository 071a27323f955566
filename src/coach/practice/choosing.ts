import { dailyDeal } from "../daily.ts";
import { PUZZLE_GAMES, type Puzzle, type PuzzleGame, TOP_LEVEL } from "./puzzle.ts";
import type { Theme } from "./themes.ts";

/** One go at a puzzle. Lists of these are for one game, oldest first. */
export interface PuzzleResult {
  readonly id: string;
  readonly level: number;
  /** Whether it was finished with no wrong try and no look at the solution. */
  readonly clean: boolean;
}

/** A level is left upwards after this many more clean solves than misses, and downwards after this many more misses. */
const TO_RISE = 3;
const TO_FALL = 2;

/** The level to offer. Only a first go at a puzzle counts, and neither an easier one solved nor a harder one missed. */
export function levelAfter(results: readonly PuzzleResult[]): number {
  const seen = new Set<string>();
  let level = 1;
  let form = 0;
  for (const result of results) {
    if (seen.size === seen.add(result.id).size) continue;
    if (result.clean ? result.level < level : result.level > level) continue;
    form += result.clean ? 1 : -1;
    if (form < TO_RISE && form > -TO_FALL) continue;
    level = Math.min(TOP_LEVEL, Math.max(1, level + Math.sign(form)));
    form = 0;
  }
  return level;
}

/**
 * The first puzzle not yet tried that is nearest the player's level, the easier side first. When all have been tried,
 * the one missed longest ago, and then the one solved longest ago. Nothing if no puzzle has the theme.
 */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  results: readonly PuzzleResult[],
  theme?: Theme,
): Puzzle | undefined {
  const level = levelAfter(results);
  const lastGo = new Map(results.map(({ id, clean }, index) => [id, { clean, index }]));
  const wait = (puzzle: Puzzle) => {
    const go = lastGo.get(puzzle.id);
    if (!go) return Math.abs(puzzle.level - level + 0.25);
    // The one just played does not come straight back, even if it was missed.
    const isDone = go.clean || go.index === results.length - 1;
    return TOP_LEVEL + go.index + (isDone ? results.length : 0);
  };
  return puzzles.filter((puzzle) => !theme || puzzle.theme === theme).sort((a, b) => wait(a) - wait(b))[0];
}

const FIRST_DAY = "2026-12-01";

/** The item for a date, `YYYY-MM-DD`, of a list that repeats as the daily deals do. */
function itemOfTheDay<T>(items: readonly T[], date: string): T {
  return items[dailyDeal({ start: FIRST_DAY, deals: [...items.keys()] }, date)] as T;
}

/** The games take turns to supply the puzzle of the day. */
export function dailyPuzzleGame(date: string): PuzzleGame {
  return itemOfTheDay(PUZZLE_GAMES, date);
}

/** The puzzle of the day, from the list of that day's game. Everyone gets it, so it is of neither extreme level. */
export function dailyPuzzle(puzzles: readonly Puzzle[], date: string): Puzzle {
  const middling = puzzles
    .filter(({ level }) => level > 1 && level < TOP_LEVEL)
    .sort((a, b) => a.deal - b.deal);
  // A list has its turn once in a round of the games, and must not skip the puzzles of the days between.
  return itemOfTheDay(
    middling.flatMap((puzzle) => PUZZLE_GAMES.map(() => puzzle)),
    date,
  );
}
