import fc from "fast-check";
import { expect, test } from "vitest";
import { randomPlay } from "../../test/support/random-play.ts";
import { prerequisites, withPrerequisites } from "./prerequisites.ts";
import { positionAfter } from "./referee.ts";

test.each(["somerset", "king-albert", "freecell", "klondike-3"])(
  "in %s, moves can be made in any order that puts their prerequisites first",
  (game) => {
    const check = ({ moves, positions }) => {
      const needs = prerequisites(moves.map((move, index) => ({ from: positions[index], move })));
      const lastFirst = withPrerequisites(needs, [...moves.keys()].reverse(), () => false);
      const reordered = lastFirst.map((index) => moves[index]);
      expect(positionAfter(positions[0], reordered)).toEqual(positions.at(-1));
    };
    fc.assert(fc.property(randomPlay(game, 40), check), { numRuns: 15 });
  },
);

test("a move that has been made holds nothing up, nor do the moves before it", () => {
  expect(withPrerequisites([[], [0], [], [1, 2], []], [3], (index) => index === 1)).toEqual([2, 3]);
});
