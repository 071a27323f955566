import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { endOf, movesOf } from "../../src/attempt/line.ts";
import { analyze } from "../../src/coach/analysis.ts";
import { answer } from "../../src/coach/inquiry.ts";
import { judgeTry, lineOfTurns, MOST_TURNS } from "../../src/coach/practice/exercise.ts";
import { isReached } from "../../src/coach/practice/point.ts";
import { PUZZLE_GAMES, puzzleExercise, readPuzzleId, TOP_LEVEL } from "../../src/coach/practice/puzzle.ts";
import { isTheme } from "../../src/coach/practice/themes.ts";
import { shapeOf } from "../../src/coach/shape.ts";
import { explain } from "../../src/coach/why/why.ts";
import { hidesCards, legalMoves, play } from "../../src/games/referee.ts";
import { readData, solveOnce } from "../../test/support/coach.ts";
import { temptingMove } from "./compose.ts";

const shapesAfter = (start, moves) => new Set(moves.map((move) => shapeOf(play(start, move))));

describe.each(PUZZLE_GAMES)("the puzzles of %s", (game) => {
  const puzzles = readData(`puzzles/${game}`);

  test("are many, each from its own deal, in rising levels and of several themes", () => {
    expect(new Set(puzzles.map(({ deal }) => deal)).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(300);
    const levels = puzzles.map(({ level }) => level);
    expect(levels).toEqual(levels.toSorted());
    expect(new Set(levels).size).toBe(TOP_LEVEL);
    const themes = [...new Set(puzzles.map(({ theme }) => theme))];
    expect(themes.filter(isTheme)).toEqual(themes);
    expect(themes.length).toBeGreaterThanOrEqual(3);
  });

  test("all offer four moves or more, list two at most, and reach their point in time", () => {
    for (const puzzle of puzzles) {
      const { id, keeps, tempting } = puzzle;
      const { start, point, solution } = puzzleExercise(game, puzzle);
      const moves = legalMoves(start);
      expect(hidesCards(start), id).toBe(false);
      expect(shapesAfter(start, moves).size, id).toBeGreaterThanOrEqual(4);
      expect(shapesAfter(start, keeps).size, id).toBeLessThanOrEqual(2);
      expect(
        moves.filter((move) => !keeps.includes(move)),
        id,
      ).toContain(tempting);
      expect(keeps, id).toContain(puzzle.solution[0]);
      expect(puzzle.solution.length, id).toBeLessThanOrEqual(MOST_TURNS);
      expect([isReached(point, start), isReached(point, endOf(solution))], id).toEqual([false, true]);
    }
  });

  test("agree with the solver, the fallible player and the coach, in a sample", () => {
    for (const puzzle of fc.sample(fc.noBias(fc.constantFrom(...puzzles)), 6)) {
      const { id, deal, keeps, tempting } = puzzle;
      const exercise = puzzleExercise(game, puzzle);
      const { start, solution } = exercise;
      expect(readPuzzleId(game, id)).toEqual({ deal, start });
      const { moves } = answer(analyze(start), solveOnce);
      expect(
        moves.filter(({ verdict }) => verdict !== "unwinnable").map(({ move }) => move),
        id,
      ).toEqual(keeps);
      expect(solveOnce(endOf(solution)).verdict, id).toBe("winnable");
      expect(temptingMove(start), id).toBe(tempting);
      const wrong = lineOfTurns(start, [tempting]);
      expect(answer(judgeTry(exercise, wrong), solveOnce), id).toBe("wrong");
      const why = explain(endOf(wrong), { from: start, move: tempting, opening: movesOf(solution) });
      expect(why.claims, id).not.toEqual([]);
      expect(why.theme, id).toBe(puzzle.theme);
    }
  });
});
