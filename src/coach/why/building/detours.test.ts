import { expect, test } from "vitest";
import { dealPosition, isWon, positionAfter } from "../../../games/referee.ts";
import { solve } from "../../../solver/solve.ts";
import { routeOf } from "../../route.ts";
import { withoutDetours } from "./detours.ts";

const start = dealPosition("freecell", 1);
const trimmed = (moves) => withoutDetours(routeOf(start, moves)).map(({ move }) => move);
const win = trimmed(solve(start).moves);

test("a win without its detours still wins", () => {
  expect(isWon(positionAfter(start, win))).toBe(true);
});

test("a card that goes from cell to cell goes there at once", () => {
  const index = win.findIndex((move) => move.endsWith("-c1"));
  const roundabout = win.toSpliced(index, 0, win[index].replace("-c1", "-c4"));
  expect(isWon(positionAfter(start, roundabout))).toBe(true);
  expect(trimmed(roundabout)).toHaveLength(win.length);
});
