// npm run puzzles [-- GAME…]: writes data/puzzles/. See docs/learning.md.

import {
  PUZZLE_GAMES,
  type Puzzle,
  type PuzzleGame,
  puzzleId,
  TOP_LEVEL,
} from "../../src/coach/practice/puzzle.ts";
import { findGame } from "../../src/games/find.ts";
import { writeRecord } from "../../src/notation/record.ts";
import { cached, writeJson } from "../catalogue/files.ts";
import { type Find, findPuzzle } from "./find.ts";
import { RECIPES } from "./recipes.ts";

const COUNT = 300;
/** Past the catalogues and the daily deals, so that no puzzle gives one of those away. */
const FIRST_DEAL = 2_000_001;
const MOST_OF_A_THEME = COUNT / 2;
/** Beyond this, the point is found by trial rather than by thought. */
const HARDEST = 600;

type Found = Find & { readonly deal: number };

/** A long line is hard to hold in mind, even if it is the first that a player looks at. */
const hardness = ({ effort, solution }: Find) => effort * solution.length;

/** One move and then a wait for the stock is no puzzle. */
const isMostlyDraws = ({ solution }: Find) =>
  2 * solution.filter((move) => move === "draw").length > solution.length;

function collect(game: PuzzleGame): Found[] {
  const findIn = cached(game, "puzzles", (start, deal) => findPuzzle(start, deal, RECIPES[game]));
  const finds: Found[] = [];
  for (let deal = FIRST_DEAL; finds.length < COUNT; deal++) {
    const find = findIn(deal);
    if (!find || hardness(find) > HARDEST || isMostlyDraws(find)) continue;
    if (finds.filter(({ theme }) => theme === find.theme).length < MOST_OF_A_THEME)
      finds.push({ deal, ...find });
  }
  return finds;
}

/** Equal shares of each level, from the easiest up. */
function inLevels(game: PuzzleGame, finds: readonly Found[]): Puzzle[] {
  return finds
    .toSorted((a, b) => hardness(a) - hardness(b))
    .map(({ deal, after, keeps, tempting, theme, point, solution }, rank) => ({
      id: puzzleId(game, deal, after),
      deal,
      after: writeRecord(after),
      keeps,
      tempting,
      theme,
      level: 1 + Math.floor((TOP_LEVEL * rank) / finds.length),
      point,
      solution,
    }));
}

function tally(names: readonly (string | number)[]): string {
  const count = (name: string | number) => names.filter((other) => other === name).length;
  return [...new Set(names)]
    .sort()
    .map((name) => `${name}: ${count(name)}`)
    .join(", ");
}

function build(game: PuzzleGame): void {
  const finds = collect(game);
  const puzzles = inLevels(game, finds);
  writeJson(`data/puzzles/${game}.json`, puzzles);
  console.log(
    `${game}: ${puzzles.length} puzzles from ${(finds.at(-1) as Found).deal - FIRST_DEAL + 1} deals`,
  );
  console.log(`  themes  ${tally(puzzles.map(({ theme }) => theme))}`);
  console.log(`  points  ${tally(puzzles.map(({ point }) => point.kind))}`);
  console.log(`  moves   ${tally(puzzles.map(({ solution }) => solution.length))}`);
}

function puzzleGame(name: string): PuzzleGame {
  const game = PUZZLE_GAMES.find((id) => id === findGame(name).id);
  if (!game) throw new Error(`Puzzles are made for ${PUZZLE_GAMES.join(", ")}.`);
  return game;
}

const named = process.argv.slice(2).map(puzzleGame);
for (const game of named.length > 0 ? named : PUZZLE_GAMES) build(game);
