import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { quickDeals, solveOnce } from "../../test/support/coach.ts";
import { winOf } from "../../test/support/fixtures.ts";
import { expectGoalMet } from "../../test/support/goals.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, replay } from "../games/referee.ts";
import { describeGoal, stagesOf } from "./stages.ts";

function expectTrueStages(start, moves) {
  const stages = stagesOf(start, moves);
  const positions = replay(start, moves);
  expect([...stages.map(({ from }) => from), moves.length]).toEqual([0, ...stages.map(({ to }) => to)]);
  for (const { goal, from, to } of stages) {
    expectGoalMet(goal, positions[from], moves.slice(from, to));
    expect(describeGoal(goal)).toMatch(/^[A-Z][a-z]+ (?!.*(undefined|NaN))/);
  }
  return stages;
}

describe.each(GAME_IDS)("%s", (game) => {
  test("a win is told in true stages, of a size that a person can keep in mind", () => {
    for (const deal of quickDeals(game, 3)) {
      const start = dealPosition(game, deal);
      const { moves } = solveOnce(start);
      const sizes = expectTrueStages(start, moves)
        .map(({ from, to }) => moves.slice(from, to).filter((move) => move !== "draw").length)
        .sort((a, b) => a - b);
      expect(sizes[sizes.length >> 1]).toBeGreaterThanOrEqual(2);
      expect(sizes[sizes.length >> 1]).toBeLessThanOrEqual(10);
    }
  });

  test("so is any other line, in true stages at least", () => {
    const { deal, moves } = winOf(game);
    expectTrueStages(dealPosition(game, deal), moves);
    const check = ({ moves, positions }) => void expectTrueStages(positions[0], moves);
    fc.assert(fc.property(randomPlay(game, 50), check), { numRuns: 8 });
  });
});

test("a line with no moves has no stages", () => {
  expect(stagesOf(dealPosition("golf", 1), [])).toEqual([]);
});

test.each([
  [
    "somerset",
    7050,
    "AC-f 2H-t7 AH-f 2H-f 6S-t10 2D-t7 TC-t3 9H-t3 8H-t4 7C-t4 QS-t1 AS-f",
    ["Empty column 3", "Dig out the A♠"],
  ],
  [
    "golf",
    2,
    "AC-w draw 4H-w draw 9S-w 8H-w 7S-w 6S-w",
    ["Pick off two cards, starting with the A♣", "Run four cards from the 9♠"],
  ],
  ["klondike", 1, "AH-f AS-f JS-t1", ["Turn up cards in columns 6 and 7"]],
  ["pyramid", 1, "3C-TS AH-QH", ["Uncover the 2♠"]],
])("the opening of %s %i in words", (game, deal, moves, headings) => {
  const stages = stagesOf(dealPosition(game, deal), moves.split(" "));
  expect(stages.map(({ goal }) => describeGoal(goal))).toEqual(headings);
});
