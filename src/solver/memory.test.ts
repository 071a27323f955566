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
  forgetEarlierSearches();
  for (const Type of [Int32Array, Uint16Array, Uint8Array]) {
    const construct = (_, [first, ...rest]) => {
      if (typeof first === "number" && refuses(first)) throw error;
      return new Type(first, ...rest);
    };
    vi.stubGlobal(Type.name, new Proxy(Type, { construct }));
  }
}

/** Crowds out the arrays that earlier searches left, with ones that no search asks for. */
function forgetEarlierSearches() {
  const memory = new MemoryBudget(Infinity);
  for (let count = 0; count < 5; count++) memory.take(2 ** 18 + 1);
  memory.release();
}

afterEach(() => vi.unstubAllGlobals());

test("a budget counts an array that has been outgrown", () => {
  const memory = new MemoryBudget(160);
  const grown = memory.grown(memory.take(10).fill(7));
  expect([...grown]).toEqual([...Array(10).fill(7), ...Array(10).fill(0)]);
  expect(isOutOfMemory(thrownBy(() => memory.take(11)))).toBe(true);
  expect(memory.take(10)).toHaveLength(10);
});

test("a search that starts again gets its arrays back, wiped, and pays nothing more", () => {
  const memory = new MemoryBudget(40);
  const array = memory.take(10).fill(7);
  memory.reclaim();
  expect(memory.take(10)).toBe(array);
  expect([...array]).toEqual(Array(10).fill(0));
  expect(isOutOfMemory(thrownBy(() => memory.take(10)))).toBe(true);
});

test("a small array goes to one later search, wiped, once its own is over; a large one is let go", () => {
  const memory = new MemoryBudget(Infinity);
  const [small, large] = [
    memory
      .setAside(1 / 2)
      .take(11)
      .fill(7),
    memory.take(2 ** 20),
  ];
  const later = new MemoryBudget(2 ** 23);
  expect(later.take(11)).not.toBe(small);
  memory.release();
  expect([later.take(11), later.take(11)].map((array) => array === small)).toEqual([true, false]);
  expect([...small]).toEqual(Array(11).fill(0));
  expect(later.take(2 ** 20) === large).toBe(false);
});

test("what is set aside leaves the budget", () => {
  const memory = new MemoryBudget(1000);
  expect([memory.setAside(1 / 4).bytes, memory.bytes]).toEqual([250, 750]);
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
