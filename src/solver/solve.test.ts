import { describe, expect, test } from "vitest";
import { reference, winOf } from "../../test/support/fixtures.ts";
import { nearMisses } from "../../test/support/near-misses.ts";
import { inSlices, startSearch } from "../../test/support/slices.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, positionAfter, positionKey, replay, status } from "../games/referee.ts";
import { solve, solveInSlices } from "./solve.ts";

const SLICE_NODES = 4096;

/** For each game, a won deal and a lost one that take some searching. */
const TESTING_DEALS = {
  golf: [2, 3],
  tripeaks: [1, 304],
  pyramid: [33, 60],
  klondike: [198, 68],
  "klondike-3": [176, 38],
};

describe.each(Object.entries(TESTING_DEALS))("%s", (game, deals) => {
  const positions = deals.map((deal) => dealPosition(game, deal));
  const solutions = positions.map((position) => solve(position));

  test("agrees with the reference results, and its lines never repeat a position", () => {
    const decided = reference(game).filter(({ verdict }) => verdict !== "unknown");
    for (const { deal, ...expected } of decided.slice(0, 30)) {
      const start = dealPosition(game, deal);
      const solution = solve(start);
      expect(solution, `deal ${deal}`).toMatchObject(expected);
      const keys = replay(start, solution.moves).map(positionKey);
      expect(new Set(keys).size, `deal ${deal}`).toBe(keys.length);
    }
  });

  test("gives the same answer and node count however it is sliced", () => {
    for (const size of [7, Infinity]) {
      expect(positions.map((position) => inSlices(startSearch(position), size))).toEqual(solutions);
    }
  });

  test("keeps two searches apart", () => {
    const searches = positions.map((position) => startSearch(position));
    for (let round = 0; round < 5; round++) for (const search of searches) search.run(3);
    expect(searches.map((search) => inSlices(search, 100))).toEqual(solutions);
  });

  test("answers unknown when nodes, time or memory run out", () => {
    const lost = positions[1];
    expect(solutions[1].verdict).toBe("unwinnable");
    for (const budget of [
      { nodes: 50 },
      { shouldStop: () => true },
      { memoryBytes: 0 },
      { memoryBytes: 4000 },
    ]) {
      expect(solve(lost, budget)).toMatchObject({ verdict: "unknown", moves: [] });
    }
  });

  test("never calls a won deal lost for lack of memory", () => {
    for (let memoryBytes = 1; memoryBytes < 2 ** 20; memoryBytes *= 3) {
      expect(solve(positions[0], { memoryBytes }).verdict).not.toBe("unwinnable");
    }
  });

  test("needs no move in a position already won", () => {
    const won = positionAfter(positions[0], solutions[0].moves);
    expect(solve(won)).toMatchObject({ verdict: "winnable", moves: [], nodes: 0 });
  });
});

test.each(GAME_IDS)("a bare verdict in %s is the full one without its line", (game) => {
  const deals = Array.from({ length: 30 }, (_, index) => dealPosition(game, index + 1));
  const verdicts = [...deals, ...nearMisses(game, 30, 5)].map((position) => {
    const full = solve(position, { nodes: 60_000 });
    expect(solve(position, { nodes: 60_000, line: false })).toEqual({ ...full, moves: [] });
    return full.verdict;
  });
  expect(verdicts.filter((verdict) => verdict !== "unknown").length).toBeGreaterThan(45);
});

test("only a game with a par gives one for a position already won", () => {
  const pars = ["golf", "tripeaks"].map(winOf).map(({ game, deal, moves }) => {
    return solve(positionAfter(dealPosition(game, deal), moves)).par;
  });
  expect(pars).toEqual([0, undefined]);
});

describe("solveInSlices", () => {
  const lost = dealPosition("pyramid", 60);

  test("yields between slices, and ends as solve does", () => {
    const solution = solve(lost);
    const slices = solveInSlices(lost);
    expect(solution.nodes).toBeGreaterThan(SLICE_NODES);
    for (let done = SLICE_NODES; done < solution.nodes; done += SLICE_NODES) {
      expect(slices.next().done).toBe(false);
    }
    expect(slices.next()).toEqual({ done: true, value: solution });
  });

  test("searches no further if it was cancelled while it waited", () => {
    let cancelled = false;
    const slices = solveInSlices(lost, { shouldStop: () => cancelled });
    slices.next();
    cancelled = true;
    expect(slices.next()).toEqual({
      done: true,
      value: { verdict: "unknown", moves: [], nodes: SLICE_NODES },
    });
  });
});

test("a Golf line that cannot clear the columns plays on to the end of the deal", () => {
  for (const { deal } of reference("golf")
    .filter(({ par }) => par > 0)
    .slice(0, 10)) {
    const start = dealPosition("golf", deal);
    expect(status(positionAfter(start, solve(start).moves))).toBe("over");
  }
});
