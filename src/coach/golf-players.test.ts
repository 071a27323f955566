import { expect, test } from "vitest";
import { readData } from "../../test/support/coach.ts";
import { dealPosition } from "../games/referee.ts";
import { playOut, summarizeScores } from "./golf-players.ts";

test.each([
  ["leftmost", 9, 9.408, 39],
  ["deepest", 7, 7.744, 112],
])("%s on deals 1–4000", (player, median, mean, cleared) => {
  const counts = [];
  for (let deal = 1; deal <= 4000; deal++) {
    const cards = playOut(dealPosition("golf", deal), player);
    counts[cards] = (counts[cards] ?? 0) + 1;
  }
  const summary = summarizeScores(counts);
  expect(summary).toMatchObject({ median, cleared });
  expect(Math.abs(summary.mean - mean)).toBeLessThan(0.00051);
  expect(readData("figures").golf.players[player]).toEqual(summary);
});

test("the median of an even number of deals lies between the middle two", () => {
  expect(summarizeScores([undefined, 1, undefined, undefined, 1])).toEqual({
    median: 2.5,
    mean: 2.5,
    cleared: 0,
    histogram: [0, 1, 0, 0, 1],
  });
});
