import { expect, test } from "vitest";
import { explanationOf } from "../../../../test/support/explanations.ts";

test.each([
  [
    "a later run",
    1_900_600_058,
    20,
    "by J-10-J, but that spends two Jacks where one would do, and leaves you one short for the stock's 10♣.",
  ],
  ["one more than the best run spends", 1_907_012_001, 3, "but that spends three Queens where two would do,"],
  [
    "the card beneath",
    1_900_600_237,
    20,
    "by 5-4-5, but that uses up the 4 too soon, and the run stops short of the 5♠ beneath.",
  ],
  ["a third of the rank", 1_900_600_405, 20, "this run, 2-A-2, has room for only one of the 2♦ and 2♠,"],
  ["the rest of the run", 1_900_600_534, 17, "can come back for the J♦, by J-10-J, or go on to the"],
])("to come back for the right twin costs %s", (_, deal, move, words) => {
  expect(explanationOf("golf", deal, move).text).toContain(words);
});
