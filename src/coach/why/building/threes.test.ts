import { expect, test } from "vitest";
import { mistakesIn } from "../../../../bench/coach/mistakes.ts";
import { pile } from "../../../games/position.ts";
import { dealPosition } from "../../../games/referee.ts";
import { afterTaking, inReach, isShiftFatal } from "./threes.ts";

const start = dealPosition("klondike-3", 1);
const stock = pile(start, "s").toReversed();

test("draws alone bring up every third card", () => {
  expect(inReach(start)).toEqual(stock.filter((_, index) => index % 3 === 2));
});

test("taking a card brings up others on the next pass", () => {
  expect(inReach(afterTaking(start, stock[2]))).toEqual(expect.arrayContaining([stock[1], stock[3]]));
});

test.each([
  ["loses by itself", 7_000_126, true],
  ["is not what loses", 1_800_030_004, false],
])("the shift in the threes %s", (_, deal, isFatal) => {
  const [mistake] = mistakesIn("klondike-3", deal);
  expect(isShiftFatal(mistake)).toBe(isFatal);
});
