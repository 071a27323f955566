import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fixturePath } from "../../test/support/fixtures.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { deal, play, readBoard, readStandardNotation, status, writeStandardNotation } from "../index.ts";

const MEANT = "9C-t5 AS-f AH-f 2H-f JC-t3 QH-t1 TD-t1 8D-t1 8C-t3 5D-t8".split(" ");
const ENDGAME = readBoard(
  "freecell",
  "Foundations: H-T C-T D-T S-T\nJC KH QS JD\nKS QH JS\nKC QD\nKD QC JH\n:\n:\n:\n:",
).position;

it("reads the sample record", () => {
  const record = readFileSync(fixturePath("boards/foreign/freecell-52.standard-notation.record.txt"), "utf8");
  expect(readStandardNotation(deal("freecell", 52), record)).toEqual(MEANT);
  expect(play(deal("freecell", 52), record)).toEqual(play(deal("freecell", 52), MEANT));
});

it("puts back the automatic moves that a published solution leaves out", () => {
  expect(readStandardNotation(deal("freecell", 52), "85 63 31 51 21 83 48").slice(0, 10)).toEqual(MEANT);
  expect(status(play(ENDGAME, "15"))).toBe("won");
});

it("moves the longest run to an empty column, unless a count says otherwise", () => {
  expect(writeStandardNotation(ENDGAME, "KS-t5 JD-t2")).toBe("25 12v1");
  expect(readStandardNotation(ENDGAME, "25v2 2a").slice(0, 2)).toEqual(["QH-t5", "KS-c1"]);
});

it("reads back any game that it writes", () => {
  fc.assert(
    fc.property(randomPlay("freecell"), ({ moves, positions: [start] }) => {
      expect(readStandardNotation(start, writeStandardNotation(start, moves))).toEqual(moves);
    }),
  );
});

it("names an illegal move as it was written", () => {
  expect(() => play(deal("freecell", 52), "85 a1")).toThrow(
    'Move 2, "a1", is illegal. There is no card there.',
  );
});

it("is for FreeCell alone", () => {
  expect(() => writeStandardNotation(deal("golf", 1), "draw")).toThrow("FreeCell alone");
  expect(() => play(deal("somerset", 1), "85")).toThrow("is not a move");
});
