import { expect, test } from "vitest";
import { Reached } from "./reached.ts";

test("positions keep their numbers as the table grows, and one too many is turned away", () => {
  const [most, keyOf] = [10_000, (index) => new Int32Array(64).fill(index * 7919, index % 64)];
  const numbers = Array.from({ length: most }, (_, index) => index);
  const reached = new Reached(64, most);
  expect(numbers.map((index) => reached.add(keyOf(index)))).toEqual(numbers);
  expect(numbers.map((index) => reached.numberOf(keyOf(index)))).toEqual(numbers);
  expect([reached.add(keyOf(5)), reached.overflowed]).toEqual([5, false]);
  expect([reached.add(keyOf(most)), reached.overflowed]).toEqual([undefined, true]);
});
