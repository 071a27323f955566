import { afterEach, describe, expect, test, vi } from "vitest";
import { dealPosition } from "../games/referee.ts";
import { isOutOfMemory, MemoryBudget } from "./memory.ts";
import { solve } from "./solve.ts";

const V8_REFUSAL = new RangeError("Array buffer allocation failed");

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

/** Makes the machine throw `error` for each new array that `refuses` picks by its length. */
function refuseArrays(refuses, error) {
  vi.unstubAllGlobals();
  for (const Type of [Int32Array, Uint16Array, Uint8Array]) {
    const construct = (_, [first, ...rest]) => {
      if (typeof first === "number" && refuses(first)) throw error;
      return new Type(first, ...rest);
    };
    vi.stubGlobal(Type.name, new Proxy(Type, { construct }));
  }
}

afterEach(() => vi.unstubAllGlobals());

test("a budget counts an array until it is given back, and both arrays while one grows", () => {
  const memory = new MemoryBudget(120);
  const grown = memory.grown(memory.take(10).fill(7));
  expect([...grown]).toEqual([...Array(10).fill(7), ...Array(10).fill(0)]);
  expect(memory.spareBytes).toBe(40);
  expect(isOutOfMemory(thrownBy(() => memory.take(11)))).toBe(true);
  memory.giveBack(grown);
  expect(isOutOfMemory(thrownBy(() => memory.grown(memory.take(11))))).toBe(true);
});

test("what is set aside leaves the budget", () => {
  const memory = new MemoryBudget(1000);
  expect([memory.setAside(1 / 4).spareBytes, memory.spareBytes]).toEqual([250, 750]);
});

describe.each([
  ["somerset", 54],
  ["golf", 3],
  ["tripeaks", 304],
  ["pyramid", 60],
  ["klondike", 68],
  ["klondike-3", 38],
])("%s %i", (game, deal) => {
  const start = dealPosition(game, deal);

  test("is unknown when the machine refuses its largest array, whatever the engine throws", () => {
    const lengths = [];
    refuseArrays((length) => !lengths.push(length));
    expect(solve(start).verdict).not.toBe("unknown");
    const largest = Math.max(...lengths);
    refuseArrays((length) => length === largest, "out of memory");
    expect(solve(start)).toMatchObject({ verdict: "unknown", moves: [] });
  });

  test("is unknown when the machine refuses every array", () => {
    refuseArrays(() => true, V8_REFUSAL);
    expect(solve(start)).toMatchObject({ verdict: "unknown", moves: [] });
  });
});

test("any other fault is not passed off as unknown", () => {
  const fault = new RangeError("Invalid typed array length: -1");
  refuseArrays(() => true, fault);
  expect(() => solve(dealPosition("golf", 3))).toThrow(fault);
});
