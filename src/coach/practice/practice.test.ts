import { describe, expect, test } from "vitest";
import { fallibleGame } from "../../../scripts/catalogue/difficulty.ts";
import { giveUp, neverAsked, solveOnce } from "../../../test/support/coach.ts";
import { turnCount } from "../../attempt/history.ts";
import { endOf, lineFrom, positionAt } from "../../attempt/line.ts";
import { dealPosition, play, positionAfter } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { readBoard } from "../../notation/read-board.ts";
import { answer } from "../inquiry.ts";
import { review } from "../review.ts";
import { explain } from "../why/why.ts";
import { dailyPuzzle, dailyPuzzleGame, levelAfter, nextPuzzle } from "./choosing.ts";
import { judgeTry, lineOfTurns, MOST_TURNS, solutionMove } from "./exercise.ts";
import { exerciseAt } from "./own-mistake.ts";
import { isReached } from "./point.ts";
import { puzzleId, readPuzzleId } from "./puzzle.ts";
import { dueAt } from "./rests.ts";
import { taskOf } from "./words.ts";

const golf = (stock, tray, ...columns) =>
  readBoard(
    "golf",
    [
      `Talon: ${stock}`,
      `Foundations: ${tray}`,
      ...Array.from({ length: 7 }, (_, at) => `: ${columns[at] ?? ""}`),
    ].join("\n"),
  ).position;

describe("a try", () => {
  const start = golf("4D", "7C", "9H 8S", "3C 6D", "7H");
  const solution = lineOfTurns(start, ["6D-w", "7H-w", "8S-w", "9H-w"]);
  const exercise = { start, task: "", point: { kind: "clear", card: "9H" }, solution };
  const judged = (moves, solver = solveOnce, changes = {}) =>
    answer(judgeTry({ ...exercise, ...changes }, lineOfTurns(start, moves)), solver);

  test("along the solution needs no solver, and ends at the point", () => {
    expect(judged([], neverAsked)).toBe("start");
    expect(judged(["6D-w", "7H-w"], neverAsked)).toBe("on-its-way");
    expect(judged(["6D-w", "7H-w", "8S-w", "9H-w"], neverAsked)).toBe("finished");
  });

  test("that loses is wrong, even at the point", () => {
    expect(judged(["draw"])).toBe("wrong");
    expect(judged(["8S-w", "9H-w"])).toBe("wrong");
  });

  test("is not judged on a guess", () => {
    expect(judged(["8S-w"], giveUp)).toBe("unknown");
  });

  test("may be finished by enough sound moves", () => {
    expect(judged(["6D-w"], solveOnce, { enough: 2 })).toBe("on-its-way");
    expect(judged(["6D-w", "7H-w"], solveOnce, { enough: 2 })).toBe("finished");
  });

  test("is shown the solution's next move only on the solution", () => {
    expect(solutionMove(exercise, play(start, "6D-w"))).toBe("7H-w");
    expect(solutionMove(exercise, play(start, "8S-w"))).toBeUndefined();
  });

  test("that can be undone, or comes back, marks time, and another good move is accepted", () => {
    const board = "Foundations: H-9 C-9 D-9 S-9\nTH KS QH\nKC\nTS JS\nTC JC\nTD JD\nJH QS\nQD KH\nQC KD";
    const start = readBoard("freecell", board).position;
    const point = { kind: "finish", left: 0 };
    const solution = lineOfTurns(start, ["JS-c1"]);
    const judge = (...moves) =>
      answer(judgeTry({ start, task: "", point, solution, enough: 1 }, lineOfTurns(start, moves)), solveOnce);
    expect(judge("QH-t2")).toBe("marking-time");
    expect(judge("QH-t2", "QH-t1")).toBe("marking-time");
    expect(judge("QH-t2", "KH-c1")).toBe("finished");
  });
});

test.each([
  ["missed-play", "draw", golf("KD", "7C", "8S")],
  ["direction", "8S-w", golf("KD", "7C", "9H 8S", "6D", "7H")],
  ["column", "8S-w", golf("KD", "7C", "8S", "9H 8D")],
  ["ends", "QS-w", golf("4D", "JC", "KH QS", "TD", "JH")],
  ["hold-back", "8S-w", golf("5D 7D", "7C", "8S", "9H 4S")],
])("a Golf mistake has the theme %s", (theme, move, from) => {
  expect(solveOnce(play(from, move)).par).toBeGreaterThan(solveOnce(from).par);
  expect(explain(play(from, move), { from, move }).theme).toBe(theme);
});

describe("a player's own mistake", () => {
  test.each(["somerset", "king-albert", "freecell", "golf"])("in %s becomes an exercise", (game) => {
    const mistakes = [1, 2, 3, 4, 5, 6].flatMap((deal) => {
      const start = dealPosition(game, deal);
      const line = lineFrom(start, fallibleGame(start, deal));
      const [mistake] = answer(review(line), solveOnce).mistakes;
      return mistake ? { from: positionAt(line, mistake.index - 1), move: mistake.move } : [];
    });
    expect(mistakes).not.toEqual([]);
    for (const { from, move } of mistakes) {
      const exercise = answer(exerciseAt(from, explain(play(from, move), { from, move })), solveOnce);
      expect(turnCount(exercise.solution)).toBeLessThanOrEqual(MOST_TURNS);
      expect(isReached(exercise.point, from)).toBe(false);
      expect(solveOnce(endOf(exercise.solution)).par).toBe(solveOnce(from).par);
      expect(answer(judgeTry(exercise, exercise.solution), neverAsked)).toBe("finished");
      expect(answer(judgeTry(exercise, lineOfTurns(from, [move])), solveOnce)).toBe("wrong");
    }
  });

  test("asks for what the explanation says was lost", () => {
    const from = dealPosition("somerset", 10);
    const why = explain(play(from, "5C-t8"), { from, move: "5C-t8" });
    expect(why.theme).toBe("parent");
    expect(answer(exerciseAt(from, why), solveOnce).solution.steps[0].move).toBe("5S-t8");
  });

  test("is no exercise with cards hidden, or with no win found", () => {
    expect(answer(exerciseAt(dealPosition("klondike", 1)), neverAsked)).toBeUndefined();
    expect(answer(exerciseAt(dealPosition("somerset", 10)), giveUp)).toBeUndefined();
  });

  test("waits at once, and then rests longer after each failure", () => {
    const day = 86_400_000;
    expect(dueAt([])).toBe(0);
    const rests = [1, 2, 3, 4, 5, 6].map((count) => dueAt(Array(count).fill(day)) / day - 1);
    expect(rests).toEqual([0.5, 2.5, 6.5, 13.5, 29.5, 29.5]);
  });
});

test("a task names its point and its stake", () => {
  expect(taskOf(GAMES.somerset, { kind: "columns", count: 1 })).toBe("Empty a column, and keep the win.");
  expect(taskOf(GAMES.golf, { kind: "finish", left: 2 })).toBe("Leave only two cards.");
  expect(taskOf(GAMES.golf)).toBe("Find a move that keeps the best score.");
});

describe("a puzzle's id", () => {
  test("is frozen", () => {
    expect(puzzleId("somerset", 10, ["5S-t8"])).toBe("10-b");
  });

  test.each(["somerset", "freecell", "golf"])("in %s spells out its position", (game) => {
    const deal = dealPosition(game, 7);
    const { moves } = solveOnce(deal);
    expect(readPuzzleId(game, puzzleId(game, 7, moves))).toEqual({
      deal: 7,
      start: positionAfter(deal, moves),
    });
  });

  test.each(["", "7", "0-a", "7-z", "7-a9", "7-A", "99999999999-a"])("is not %j", (id) => {
    expect(readPuzzleId("golf", id)).toBeUndefined();
  });
});

describe("choosing puzzles", () => {
  const puzzles = [1, 2, 3, 4, 5].flatMap((level) =>
    [0, 1, 2, 3].map((at) => ({
      id: `${level}${at}`,
      deal: 10 * at + level,
      level,
      theme: at ? "cover" : "space",
    })),
  );
  const results = (text) =>
    text.split(" ").map((word) => ({ id: word.slice(0, 2), level: Number(word[0]), clean: word[2] === "+" }));

  test.each([
    ["10+ 11+", 1],
    ["10+ 11+ 12+", 2],
    ["10+ 10+ 10+", 1],
    ["10+ 11+ 12+ 20- 21-", 1],
    ["10+ 11+ 12+ 40- 41-", 2],
    ["10+ 11+ 12+ 13+ 14+ 15+", 2],
    ["10- 11- 12- 13-", 1],
  ])("after %s the level is %i", (text, level) => {
    expect(levelAfter(results(text))).toBe(level);
  });

  test("the next is new, near the level, and of any theme asked for", () => {
    expect(nextPuzzle(puzzles, []).id).toBe("10");
    expect(nextPuzzle(puzzles, results("10+ 11+ 12+")).id).toBe("20");
    expect(nextPuzzle(puzzles, results("10-"), "space").id).toBe("20");
    expect(nextPuzzle(puzzles, [], "ends")).toBeUndefined();
  });

  test("once all are tried, a missed one returns, but not at once", () => {
    expect(nextPuzzle(puzzles, results("10+ 20- 30+ 40+ 50+"), "space").id).toBe("20");
    expect(nextPuzzle(puzzles, results("10+ 20+ 30+ 40+ 50-"), "space").id).toBe("10");
  });

  test("the puzzle of the day goes through the games, and through every middling puzzle of each", () => {
    const dates = Array.from({ length: 36 }, (_, day) =>
      new Date(Date.UTC(2027, 0, day)).toJSON().slice(0, 10),
    );
    expect(new Set(dates.slice(0, 3).map(dailyPuzzleGame)).size).toBe(3);
    const golfDays = dates.filter((date) => dailyPuzzleGame(date) === "golf");
    expect(golfDays.map((date) => dailyPuzzle(puzzles, date).id).sort()).toEqual(
      puzzles.slice(4, 16).map(({ id }) => id),
    );
  });
});
