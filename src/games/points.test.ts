import { expect, it } from "vitest";
import { winOf } from "../../test/support/fixtures.ts";
import { extend } from "../attempt/line.ts";
import { readBoard } from "../notation/read-board.ts";
import { pointsOf, suitsVegas, vegasPoints } from "./points.ts";
import { dealPosition } from "./referee.ts";
import { ALL_GAMES } from "./registry.ts";

/** The points after each move. */
function pointsAlong(start, moves) {
  let line = { start, steps: [] };
  return moves.map((move) => {
    line = extend(line, move, "player");
    return pointsOf(line);
  });
}

const ENDING = "Talon: JH\nWaste: TS\nFoundations: H-T C-K D-K S-9\n<KH> JS\n<QH> KS\nQS\n:\n:\n:\n:";

it("scores each kind of move in Klondike", () => {
  const moves = ["draw", "JH-t3", "TS-f", "JS-f", "KS-t4", "QH-t4", "JS-t4", "JH-f"];
  expect(pointsAlong(readBoard("klondike", ENDING).position, moves)).toEqual([0, 5, 15, 30, 35, 35, 20, 30]);
});

it("charges for turning the waste over in draw one alone, and never goes below 0", () => {
  const moves = ["TS-f", "draw", "draw", "JS-f"];
  expect(pointsAlong(readBoard("klondike", ENDING).position, moves)).toEqual([10, 10, 0, 15]);
  expect(pointsAlong(readBoard("klondike-3", ENDING).position, moves)).toEqual([10, 10, 10, 25]);
});

it("scores TriPeaks by the length of each run, and its three peaks", () => {
  const { deal, moves } = winOf("tripeaks");
  const runs = moves
    .join(" ")
    .split("draw")
    .map((run) => run.match(/-w/g)?.length ?? 0);
  const forRuns = runs.reduce((sum, length) => sum + (length * (length + 1)) / 2, 0);
  expect(pointsAlong(dealPosition("tripeaks", deal), moves).at(-1)).toBe(forRuns + 45);
});

it("has no points in a game without a scheme", () => {
  expect(pointsAlong(dealPosition("golf", 1), ["draw"])).toEqual([undefined]);
});

it("plays Vegas with one pass in draw one and three in draw three, from −52 to 208", () => {
  expect(ALL_GAMES.filter(suitsVegas).map(({ variant }) => variant)).toEqual([
    "klondike:passes=1",
    "klondike-3:passes=3",
  ]);
  expect([52, 41, 0].map(vegasPoints)).toEqual([-52, 3, 208]);
});
