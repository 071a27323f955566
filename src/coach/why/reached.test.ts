import { expect, test } from "vitest";
import { Reached } from "./reached.ts";

test.each([undefined, 0, -1])(
  "positions are told apart, and turned away once it is full, with the hash %s",
  (hash) => {
    const reached = new Reached(2, 3);
    const numbers = [1, 2, 1, 3, 2, 4, 3].map((word) => reached.add(Int32Array.of(7, word), hash));
    expect([numbers, reached.overflowed]).toEqual([[0, 1, 0, 2, 1, undefined, 2], true]);
  },
);
