import { describe, expect, test } from "vitest";
import { lowestScore } from "../../../test/support/brute-force.ts";
import { LIMITED_KLONDIKES, reference } from "../../../test/support/fixtures.ts";
import { nearMisses } from "../../../test/support/near-misses.ts";
import { smallKlondikes } from "../../../test/support/small-packs.ts";
import { dealPosition, isWon, positionAfter } from "../../games/referee.ts";
import { solve } from "../solve.ts";

const RULES = ["earliest-turn", "safe-cards", "loose-game", "unlimited-first"];

function expectPlentyOfBoth(verdicts) {
  expect(verdicts.length).toBeGreaterThan(15);
  expect(new Set(verdicts)).toEqual(new Set(["winnable", "unwinnable"]));
}

describe.each(LIMITED_KLONDIKES)("%s", (variant) => {
  const small = smallKlondikes(variant, 40, 8);

  test("agrees with a brute force over the referee", () => {
    const verdicts = [...nearMisses(variant, 8, 55), ...small].flatMap((position) => {
      const lowest = lowestScore(position, 300);
      if (lowest === undefined) return [];
      const { verdict } = solve(position);
      expect(verdict).toBe(lowest === 0 ? "winnable" : "unwinnable");
      return verdict;
    });
    expectPlentyOfBoth(verdicts);
  });

  test("each pruning rule, and all together, leave the answer as it is", () => {
    const verdicts = [...nearMisses(variant, 8, 20), ...small].flatMap((position) => {
      const { verdict } = solve(position, { nodes: 5000 });
      if (verdict === "unknown") return [];
      for (const without of [...RULES.map((rule) => [rule]), RULES]) {
        const other = solve(position, { without, nodes: 5000, line: false });
        expect([verdict, "unknown"], `without ${without}`).toContain(other.verdict);
        if (without === RULES && other.verdict === verdict) return verdict;
      }
      return [];
    });
    expectPlentyOfBoth(verdicts);
  });

  test("a win can be shortened", () => {
    for (let deal = 1; ; deal++) {
      const start = dealPosition(variant, deal);
      const { verdict, moves, nodes } = solve(start, { nodes: 2000 });
      if (verdict !== "winnable") continue;
      const short = solve(start, { short: true, nodes: nodes + 8000 }).moves;
      expect(isWon(positionAfter(start, short))).toBe(true);
      expect(short.length).toBeLessThanOrEqual(moves.length);
      if (short.length < moves.length) return;
    }
  });
});

test.each([
  ["klondike:passes=1", 15],
  ["klondike-3:passes=1", 60],
])("%s agrees with the first %i reference results", (variant, count) => {
  const decided = reference(variant).filter(({ verdict }) => verdict !== "unknown");
  for (const { deal, verdict } of decided.slice(0, count)) {
    expect(solve(dealPosition(variant, deal)).verdict, `deal ${deal}`).toBe(verdict);
  }
});

test("the passes that are left decide a position, and not those that its rules began with", () => {
  const verdictWith = (redeals) => solve({ ...dealPosition("klondike:passes=3", 2), redeals }).verdict;
  expect([0, 2].map(verdictWith)).toEqual(["unwinnable", "winnable"]);
});
