import { expect, it } from "vitest";
import { WINS } from "../../test/support/fixtures.ts";
import { parseRecord, writeRecord } from "./record.ts";

it("reads back every winning record", () => {
  for (const { moves } of WINS) expect(parseRecord(writeRecord(moves))).toEqual(moves);
});

it("takes either case, 10 for T, and any separator", () => {
  expect(parseRecord(" 10h-T10,7h-C2\r\nDRAW+6h-7s\tks-F ")).toEqual([
    "TH-t10",
    "7H-c2",
    "draw",
    "6H-7S",
    "KS-f",
  ]);
  expect(parseRecord(" \n")).toEqual([]);
});

it.each(["7H", "7H-", "7H-t0", "1H-f", "7H-r1", "drawn"])(
  "names %s as no move, and says where it is",
  (word) => {
    expect(() => parseRecord(`draw ${word}`)).toThrow(`"${word}" (move 2) is not a move`);
  },
);

it("takes 20,000 moves, and refuses one more", () => {
  expect(parseRecord(` ${"draw ".repeat(20_000)}`)).toHaveLength(20_000);
  expect(() => parseRecord(` ${"draw ".repeat(20_001)}`)).toThrow("at most 20,000 moves");
});

it("takes suit symbols, as emoji too, and apart from their ranks", () => {
  expect(parseRecord("4♣-w 10♥\uFE0F-t3 10 ♦-3♠")).toEqual(["4C-w", "TH-t3", "TD-3S"]);
});
