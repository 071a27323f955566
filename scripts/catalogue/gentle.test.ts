import { expect, it } from "vitest";
import { dealPosition } from "../../src/games/referee.ts";
import { seededRandom } from "./difficulty.ts";
import { everyFirstMoveWins } from "./forgiveness.ts";
import { meets } from "./gentle.ts";

function sharePassed(trueShare) {
  const random = seededRandom(1982);
  const passes = () => meets({ promised: 0.85, sought: 0.95 }, () => random() < trueShare);
  return Array.from({ length: 5000 }, passes).filter(Boolean).length / 5000;
}

it("seldom passes a deal that falls short, and usually one that is well clear", () => {
  expect(sharePassed(0.84)).toBeLessThan(0.01);
  expect(sharePassed(0.97)).toBeGreaterThan(0.6);
});

it("sees the first move that loses Somerset deal 10", () => {
  expect(everyFirstMoveWins(dealPosition("somerset", 10))).toBe(false);
});
