import { describe, expect, test } from "vitest";
import { reference } from "../../../test/support/fixtures.ts";
import { inSlices, startSearch } from "../../../test/support/slices.ts";
import { movedCard } from "../../games/move.ts";
import { isFoundation, pileOf } from "../../games/position.ts";
import { dealPosition, positionKey, replay } from "../../games/referee.ts";
import { solve } from "../solve.ts";

// The Somerset deals up to 1000 that can be won, and that fc-solve calls lost.
const NEED_A_TAKE_BACK = [54, 101, 495, 628, 672];
const NEED_NO_TAKE_BACK = [137, 203, 320, 807, 819, 941];

test.each(["somerset", "morehead", "king-albert", "raglan"])(
  "%s agrees with the reference results",
  (game) => {
    for (const { deal, verdict } of reference(game).slice(0, 20)) {
      expect(solve(dealPosition(game, deal)).verdict, `deal ${deal}`).toBe(verdict);
    }
  },
);

test.each(NEED_NO_TAKE_BACK)("Somerset %i is won", (deal) => {
  expect(solve(dealPosition("somerset", deal)).verdict).toBe("winnable");
});

test.each(NEED_A_TAKE_BACK)("Somerset %i is won by taking a card back", (deal) => {
  const start = dealPosition("somerset", deal);
  const { verdict, moves } = solve(start);
  const positions = replay(start, moves);
  expect(verdict).toBe("winnable");
  expect(moves.some((move, index) => isFoundation(pileOf(positions[index], movedCard(move))))).toBe(true);
});

test("a pass that is given up for naming too few ranks leaves the verdict as it is", () => {
  const start = dealPosition("somerset", 2178);
  expect([solve(start).verdict, solve(start, { without: ["twins"] }).verdict]).toEqual([
    "unwinnable",
    "unwinnable",
  ]);
});

test("FreeCell 11982 cannot be won, and its neighbours can", () => {
  const verdicts = [11981, 11982, 11983].map((deal) => solve(dealPosition("freecell", deal)).verdict);
  expect(verdicts).toEqual(["winnable", "unwinnable", "winnable"]);
});

describe.each(["somerset", "morehead", "king-albert", "raglan", "freecell"])("lines of %s", (game) => {
  const wins = [2, 3, 4, 5, 6, 8, 9, 10]
    .map((deal) => dealPosition(game, deal))
    .map((start) => ({ start, ...solve(start) }))
    .filter(({ verdict }) => verdict === "winnable");

  test("never come back to a position", () => {
    expect(wins.length).toBeGreaterThan(2);
    for (const { start, moves } of wins) {
      expect(new Set(replay(start, moves).map(positionKey)).size).toBe(moves.length + 1);
    }
  });

  test("can be found again from any position along them", () => {
    const [{ start, moves }] = wins;
    const positions = replay(start, moves).filter((_, index) => index % 7 === 3);
    for (const position of positions) expect(solve(position).verdict).toBe("winnable");
  });
});

describe("budgets", () => {
  const [won, lost] = [54, 7].map((deal) => dealPosition("somerset", deal));

  test("the answer and node count are the same however two searches are sliced and interleaved", () => {
    const searches = [won, lost].map((position) => startSearch(position));
    for (let round = 0; round < 5; round++) for (const search of searches) search.run(3);
    expect(searches.map((search) => inSlices(search, 7))).toEqual([solve(won), solve(lost)]);
  });

  test("running out of nodes or memory gives unknown", () => {
    for (const budget of [{ nodes: 50 }, { memoryBytes: 0 }, { memoryBytes: 300_000 }]) {
      expect(solve(lost, budget)).toMatchObject({ verdict: "unknown", moves: [] });
    }
  });

  test("a won deal is never called lost for lack of memory", () => {
    const verdicts = new Set();
    for (let memoryBytes = 2 ** 17; memoryBytes < 2 ** 23; memoryBytes *= 1.5) {
      verdicts.add(solve(won, { memoryBytes }).verdict);
    }
    expect(verdicts).toEqual(new Set(["unknown", "winnable"]));
  });
});
