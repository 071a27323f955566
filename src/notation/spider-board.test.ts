import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomPlay } from "../../test/support/random-play.ts";
import { cardsOfSuit } from "../cards/card.ts";
import { shuffle } from "../cards/shuffle.ts";
import { dealPosition, isWon, play, positionKey, score } from "../games/referee.ts";
import { gameFor, variantsOf } from "../games/registry.ts";
import { readBoard, readBoardWithBlanks } from "./read-board.ts";
import { writeBoard } from "./write-board.ts";

const [ONE, TWO, FOUR] = variantsOf("spider").map(({ variant }) => variant);
const boardOf = (variant) => writeBoard(dealPosition(variant, 1));
const hiddenIn = ({ pieces, faceDown }) => [
  ...pieces.s,
  ...Object.entries(faceDown).flatMap(([name, count]) => pieces[name].slice(0, count)),
];
const columns = (...lines) => [...lines, ...Array(10 - lines.length).fill(":")].join("\n");
const run = (suit) => cardsOfSuit(suit).reverse().join(" ");

const LAST_SUIT = columns("<AS> KS QS JS TS 9S 8S", "7S 6S 5S 4S 3S 2S");

describe.each([ONE, TWO, FOUR])("%s", (variant) => {
  const start = dealPosition(variant, 1);

  it("reads a deal from its board, its pack, its rows and Solvitaire's JSON", () => {
    const lines = boardOf(variant).trim().split("\n");
    const piles = lines.slice(1).map((line) => line.split(" "));
    const rows = piles[0].map((_, depth) => piles.map((cards) => cards[depth] ?? "").join(" "));
    const json = {
      "tableau piles": piles.map((cards) =>
        cards.map((card) => card.replace(/<(..)>/, (_, name) => name.toLowerCase())),
      ),
      stock: start.piles.s,
    };
    for (const text of [
      boardOf(variant),
      shuffle(1, gameFor(variant).pack).join(" "),
      [lines[0], ...rows].join("\n"),
      JSON.stringify(json),
    ])
      expect(readBoard(variant, text)).toEqual({ position: start, warnings: [] });
  });

  it("reads back whatever random play reaches, with and without its hidden cards", () => {
    fc.assert(
      fc.property(randomPlay(variant), ({ positions }) => {
        const last = positions.at(-1);
        expect(positionKey(readBoard(variant, writeBoard(last)).position)).toBe(positionKey(last));
        const text = writeBoard(last, hiddenIn(last));
        expect(text).not.toMatch(/<\w|Talon: \w/);
        const { position, unknown } = readBoardWithBlanks(variant, text);
        expect(writeBoard(position, unknown)).toBe(text);
      }),
      { numRuns: 10 },
    );
  });

  it("counts whole runs that are named nowhere as finished", () => {
    const { position, warnings } = readBoard(variant, LAST_SUIT);
    expect([score(position), warnings]).toEqual([13, []]);
    expect(isWon(["7S@t2-t1", "KS@t1-t2", "AS@t1-t2"].reduce(play, position))).toBe(true);
    expect(isWon(readBoard(variant, columns()).position)).toBe(true);
  });
});

it("leaves one copy of a card unknown and another named", () => {
  const text = boardOf(ONE).replace(/<..>/, "<??>");
  const { position, unknown } = readBoardWithBlanks(ONE, text);
  expect(unknown).toEqual([position.pieces.t1[0]]);
  expect(writeBoard(position, unknown)).toBe(text);
});

it("names the finished runs of a board with unknown cards", () => {
  const text = columns(`${"<??> ".repeat(12)}5S`, `${"<??> ".repeat(12)}6S`);
  expect(score(readBoardWithBlanks(ONE, text).position)).toBe(26);
  expect(() => readBoardWithBlanks(TWO, text)).toThrow("hide the suit of 6 finished runs. Name the King");
  const named = `Foundations: KH KH KH KS KS KS\n${text}\n`;
  const { position, unknown } = readBoardWithBlanks(TWO, named);
  expect(writeBoard(position, unknown)).toBe(named);
});

it("warns of a deal whose face-down cards are not marked", () => {
  expect(readBoard(ONE, boardOf(ONE).replace(/[<>]/g, "")).warnings).toEqual([
    expect.stringContaining("is read as face up"),
  ]);
});

it.each([
  [
    "a ninth copy",
    ONE,
    boardOf(ONE).replace("Talon: ", "Talon: 7S "),
    /^7S is named 9 times, on line 1, .* but Spider has eight\.$/,
  ],
  [
    "too many for its suits",
    FOUR,
    boardOf(TWO),
    /has two\. For this board, choose 2 suits \(spider:suits=2\)\.$/,
  ],
  [
    "a second suit",
    ONE,
    boardOf(TWO),
    /^.H on line \d+ is not in the pack: Spider has only spades\. For this board, choose 2 suits \(spider:suits=2\)\.$/,
  ],
  [
    "a third suit",
    TWO,
    boardOf(FOUR),
    /only hearts and spades\. For this board, choose 4 suits \(spider:suits=4\)\.$/,
  ],
  ["a missing card", ONE, LAST_SUIT.replace(" 9S", ""), /^9S is missing\.$/],
  [
    "one card typed for another",
    FOUR,
    LAST_SUIT.replace("9S", "6S"),
    "6S is named twice, on line 1 and on line 2, which is too often with 7 runs finished. 9S is missing.",
  ],
  ["no stock", FOUR, boardOf(FOUR).replace(/.*\n/, ""), /^50 cards are missing.* "Talon:"\.$/],
  ["part of a draw", ONE, boardOf(ONE).replace(/(?<=Talon:) ../, ""), "The stock on line 1 holds 49 cards"],
  ["six draws", ONE, `Talon: ${"?? ".repeat(60)}\n${columns()}`, "holds 60 cards, but Spider's holds 10"],
  ["a free card face down", ONE, LAST_SUIT.replace("2S", "<2S>"), /^2S on line 2 .* always face up\.$/],
  ["only face-down cards", ONE, LAST_SUIT.replace(" 2S\n:", "\n<2S>"), /^2S on line 3 .* always face up\.$/],
  ["a free card unknown", ONE, LAST_SUIT.replace("2S", "??"), "left unknown on line 2"],
  ["a blank too many", ONE, LAST_SUIT.replace("<AS>", "?? ??"), "2 cards unknown, but names all except 92"],
  ["a finished run", TWO, columns(":", run("H")), "The hearts on line 2 run from King to Ace"],
  ["half a run at home", ONE, `Foundations: S-5\n${LAST_SUIT}`, "The cards on line 1 do not make whole runs"],
  ["a waste", ONE, `Waste: 2S\n${LAST_SUIT}`, "Spider has no waste"],
])("refuses a board with %s", (_, variant, text, message) => {
  expect(() => readBoard(variant, text)).toThrow(message);
});
