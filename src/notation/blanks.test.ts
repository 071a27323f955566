import fc from "fast-check";
import { expect, test } from "vitest";
import { randomPlay } from "../../test/support/random-play.ts";
import { FAIR_GAME_IDS, unseenAlong, viewOf } from "../games/view.ts";
import { advise, analyze, deal, play, readBoard, review, solve, writeBoard } from "../index.ts";
import { readBoardWithBlanks } from "./read-board.ts";
import { writeBoard as writeWithBlanks } from "./write-board.ts";

const KLONDIKE = writeBoard(deal("klondike", 1));
const BLANKED = KLONDIKE.replace(/<..>/g, "<??>");
const QUICK = { nodes: 40 };

test.each(FAIR_GAME_IDS)("a view of %s can be written and read back", (game) => {
  fc.assert(
    fc.property(randomPlay(game, 30), ({ positions }) => {
      const [position, unseen] = [positions.at(-1), unseenAlong(positions).at(-1)];
      fc.pre(unseen.length > 0);
      const read = readBoardWithBlanks(game, writeWithBlanks(position, unseen));
      expect(viewOf(read.position, read.unknown)).toEqual(viewOf(position, unseen));
    }),
    { numRuns: 20 },
  );
});

test.each([BLANKED, BLANKED.replaceAll("<??>", "??")])(
  "a board with blanks gets the advice of its deal",
  (board) => {
    const { position } = readBoard("klondike", board);
    expect(advise(JSON.parse(JSON.stringify(position)), "draw", QUICK)).toEqual(
      advise(deal("klondike", 1), "draw", QUICK),
    );
    expect(writeBoard(play(position, "draw")).match(/<\?\?>/g)).toHaveLength(21);
  },
);

test("Pyramid's stock may be blank behind its top card", () => {
  const board = writeBoard(deal("pyramid", 1)).replace(/(?<=^Talon: ..).*/, (rest) =>
    rest.replace(/\w\w/g, "??"),
  );
  expect(advise(readBoard("pyramid", board).position, [], QUICK)).toEqual(
    advise(deal("pyramid", 1), [], QUICK),
  );
});

test("the exact solver refuses blanks, and points to advise", () => {
  const { position } = readBoard("klondike", BLANKED);
  for (const exact of [solve, analyze, (start) => review(start, [])])
    expect(() => exact(position)).toThrow(/leaves 21 cards unknown.*use advise/);
});

test("a move that turns up an unknown card leads nowhere", () => {
  const { position } = readBoard("klondike", BLANKED);
  for (const use of [play, advise])
    expect(() => use(position, "draw AH-f")).toThrow(
      "Move 2, AH-f, turns up a card that the board leaves unknown",
    );
});

test.each([
  ["a free card", "klondike", BLANKED.replace("QH", "??"), /on line 2, but a card there is face up/],
  ["a game that hides nothing", "somerset", writeBoard(deal("somerset", 1)).replace(/^../, "??"), /face up/],
  [
    "a blank too many",
    "klondike",
    BLANKED.replace("<??>", "<??> <??>"),
    /leaves 22 cards unknown, but names all except 21/,
  ],
  [
    "a card left out",
    "klondike",
    BLANKED.replace(" AC", ""),
    /leaves 21 cards unknown, but names all except 22/,
  ],
])("a blank is refused with %s", (_, game, board, message) => {
  expect(() => readBoard(game, board)).toThrow(message);
});

test("a position made by hand cannot call a face-up card unknown", () => {
  expect(() => advise({ ...deal("klondike", 1), unknown: ["QH"] })).toThrow("face up cannot be unknown");
});
