import { describe, expect, test } from "vitest";
import { solveOnce } from "../../../../test/support/coach.ts";
import { turnCount } from "../../../attempt/history.ts";
import { endOf } from "../../../attempt/line.ts";
import { GAME_IDS } from "../../../games/position.ts";
import { isWon, legalMoves, play, score } from "../../../games/referee.ts";
import { answer } from "../../inquiry.ts";
import { cardsIn } from "../../why/phrases.ts";
import { explain } from "../../why/why.ts";
import { judgeTry, lineOfTurns, MOST_TURNS, withAutomaticMoves } from "../exercise.ts";
import { lessonExercise } from "../lesson.ts";
import { THEMES } from "../themes.ts";
import { LESSONS, lessonsOf } from "./all.ts";

const sentences = (text) => text.match(/[.!?](?= |$)/g).length;

test("every game begins with how to move, and Somerset and Golf go on to four ideas", () => {
  for (const game of GAME_IDS) {
    const [first, ...ideas] = lessonsOf(game);
    expect(first.id).toBe(`${game}-moves`);
    expect(ideas.filter(({ tempting }) => tempting).length).toBe(["somerset", "golf"].includes(game) ? 4 : 0);
  }
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
});

test("every theme has its lesson", () => {
  expect(Object.values(THEMES).filter(({ lesson }) => !LESSONS.some(({ id }) => id === lesson))).toEqual([]);
});

describe.each(LESSONS)("$id", (lesson) => {
  const exercise = lessonExercise(lesson);
  const { start, solution } = exercise;

  test("is short, waits for the player, and names only cards in play", () => {
    expect(score(start)).toBeLessThanOrEqual(18);
    expect(turnCount(solution)).toBeLessThanOrEqual(MOST_TURNS);
    expect(sentences(lesson.task)).toBeLessThanOrEqual(2);
    expect(sentences(lesson.closing)).toBe(1);
    expect(withAutomaticMoves({ start, steps: [] }).steps).toEqual([]);
    const inPlay = Object.entries(start.piles).flatMap(([name, cards]) => (name[0] === "f" ? [] : cards));
    expect(cardsIn(lesson.task).filter((card) => !inPlay.includes(card))).toEqual([]);
  });

  test("is won by its answer, and the solver agrees with the first move", () => {
    expect(isWon(endOf(solution))).toBe(true);
    expect(solveOnce(solution.steps[0].position).verdict).toBe("winnable");
  });

  if (lesson.tempting) {
    test("is lost by the tempting move, for a reason that is proved", () => {
      const line = lineOfTurns(start, [lesson.tempting]);
      expect(solveOnce(endOf(line)).verdict).toBe("unwinnable");
      expect(answer(judgeTry(exercise, line), solveOnce)).toBe("wrong");
      const why = explain(endOf(line), { from: start, move: lesson.tempting });
      expect(why.claims).not.toEqual([]);
    });
  } else {
    test("cannot be lost by a first move, except by turning the stock", () => {
      const plays = legalMoves(start).filter((move) => move !== "draw");
      expect(plays.filter((move) => solveOnce(play(start, move)).verdict !== "winnable")).toEqual([]);
    });
  }
});
