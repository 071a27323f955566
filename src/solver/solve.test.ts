import { describe, expect, test } from "vitest";
import { reference } from "../../test/support/fixtures.ts";
import { dealPosition, positionAfter, positionKey, replay, status } from "../games/referee.ts";
import { solve, startSearch } from "./solve.ts";

/** For each game, a won deal and a lost one that take some searching. */
const TESTING_DEALS = {
  golf: [2, 3],
  tripeaks: [1, 304],
  pyramid: [33, 60],
  klondike: [198, 68],
  "klondike-3": [176, 38],
};

function inSlices(search, size) {
  let outcome = search.run(size);
  while (!outcome) outcome = search.run(size);
  return { ...outcome, nodes: search.nodes };
}

describe.each(Object.entries(TESTING_DEALS))("%s", (game, deals) => {
  const positions = deals.map((deal) => dealPosition(game, deal));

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
    for (const position of positions) {
      expect(inSlices(startSearch(position), 7)).toEqual(inSlices(startSearch(position), Infinity));
    }
  });

  test("keeps two searches apart", () => {
    const searches = positions.map((position) => startSearch(position));
    for (let round = 0; round < 5; round++) for (const search of searches) search.run(3);
    expect(searches.map((search) => inSlices(search, 100))).toEqual(positions.map((each) => solve(each)));
  });

  test("answers unknown when nodes, time or memory run out", () => {
    const lost = positions[1];
    expect(solve(lost).verdict).toBe("unwinnable");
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
    const won = positionAfter(positions[0], solve(positions[0]).moves);
    expect(solve(won)).toMatchObject({ verdict: "winnable", moves: [], nodes: 0 });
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
