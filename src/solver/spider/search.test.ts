import { describe, expect, test } from "vitest";
import { lowestScore } from "../../../test/support/brute-force.ts";
import { winOf } from "../../../test/support/fixtures.ts";
import { playedOutSpiders, spiderBoard } from "../../../test/support/spider.ts";
import { dealPosition, isWon, positionAfter, replay } from "../../games/referee.ts";
import { solve } from "../solve.ts";

describe.each(["spider", "spider:suits=2", "spider:suits=4"])("%s", (variant) => {
  test("deals are won by lines that the rules replay", () => {
    for (const deal of [1, 2]) {
      const start = dealPosition(variant, deal);
      expect(isWon(positionAfter(start, solve(start, { nodes: 1_000_000 }).moves))).toBe(true);
    }
  });

  test("is called lost just when a brute force over the referee finds no win, with or without merged columns", () => {
    const { deal, moves } = winOf(variant);
    const nearWins = replay(dealPosition(variant, deal), moves).slice(-6, -1);
    const judged = [...playedOutSpiders(variant, 12), ...nearWins].flatMap((position) => {
      const lowest = lowestScore(position, 300);
      return lowest === undefined ? [] : { position, verdict: lowest === 0 ? "winnable" : "unwinnable" };
    });
    expect(new Set(judged.map(({ verdict }) => verdict)).size).toBe(2);
    for (const { position, verdict } of judged) {
      expect(solve(position).verdict).toBe(verdict);
      expect(solve(position, { without: ["column-order"] }).verdict).toBe(verdict);
    }
  });

  test("a search that left positions out never calls one lost", () => {
    const { deal, moves } = winOf(variant);
    const winnable = replay(dealPosition(variant, deal), moves).filter((_, index) => index % 25 === 0);
    expect(winnable.map((position) => solve(position, { nodes: 3000 }).verdict)).not.toContain("unwinnable");
    expect(solve(dealPosition(variant, 1), { nodes: 500 }).verdict).toBe("unknown");
  });
});

test("too few cards to fill the columns is a loss, since the stock can never be drawn", () => {
  expect(solve(spiderBoard("spider", "KS QS JS", "TS 9S 8S 7S 6S 5S 4S 3S 2S AS")).verdict).toBe(
    "unwinnable",
  );
});
