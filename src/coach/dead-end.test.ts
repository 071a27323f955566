import fc from "fast-check";
import { expect, test } from "vitest";
import { lineOf } from "../../test/support/coach.ts";
import { WINS } from "../../test/support/fixtures.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { endOf } from "../attempt/line.ts";
import { legalMoves, status } from "../games/referee.ts";
import { solve } from "../solver/solve.ts";
import { isDeadEnd } from "./dead-end.ts";

test.each(WINS)("there is no dead end along a win of $game $deal", ({ game, deal, moves }) => {
  const { steps } = lineOf(game, deal, moves);
  for (const index of [0, -2, -1]) expect(isDeadEnd(steps.at(index).position)).toBe(false);
});

test.each(["somerset", "king-albert", "freecell", "klondike-3", "klondike-3:passes=2"])(
  "in %s it finds games that only go round in circles, and the solver agrees that they are lost",
  (game) => {
    const ends = fc.sample(randomPlay(game, 400), 12).map(({ positions }) => positions.at(-1));
    const circling = ends.filter((position) => legalMoves(position).length > 0 && isDeadEnd(position));
    expect(circling.length).toBeGreaterThan(0);
    for (const position of circling) expect(solve(position).verdict).toBe("unwinnable");
  },
);

test("Golf is never a dead end, since its score counts to the last move", () => {
  const position = endOf(lineOf("golf", 1, Array(15).fill("draw")));
  expect(status(position)).toBe("playing");
  expect(isDeadEnd(position)).toBe(false);
});
