import fc from "fast-check";
import { expect, it } from "vitest";
import { WINS } from "../../test/support/fixtures.ts";
import { PACK } from "../cards/card.ts";
import { OpenhandError } from "../error.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, legalMoves, play, positionAfter, positionKey } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { readBoard } from "./read-board.ts";
import { parseRecord, writeRecord } from "./record.ts";
import { writeBoard } from "./write-board.ts";

const SCRAPS = [
  "",
  " ",
  "\n",
  ":",
  "-",
  "--",
  "<",
  ">",
  "#",
  "??",
  "10",
  "3:",
  "{",
  "H-5",
  "draw",
  "-t3",
  "\0",
];
const LABELS = ["Rows:", "Talon:", "Waste:", "Tray:", "Cells:", "Reserve:", "Redeals:", "Foundations:"];

const scrap = fc.oneof(
  fc.constantFrom(...SCRAPS),
  fc.constantFrom(...LABELS.map((label) => `\n${label} `), ...PACK),
  fc.string({ unit: "binary", maxLength: 3 }),
);

/** Up to three changes, each putting a scrap in a word's place or swapping two words. */
const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(), scrap)), { minLength: 1, maxLength: 3 });

function edited(text, changes) {
  const parts = text.split(/(\s)/);
  for (const [place, change] of changes) {
    const [a, b] = [place % parts.length, change % parts.length];
    if (typeof change === "string") parts[a] = change;
    else [parts[a], parts[b]] = [parts[b], parts[a]];
  }
  return parts.join("");
}

/** What `read` returns, or nothing if it refuses with one short, printable line. */
function resultOrRefusal(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(OpenhandError);
    expect(error.message).toMatch(/^\P{C}{10,450}[.?]$/u);
    expect(error.message).not.toMatch(/undefined|NaN|\[object/);
    return undefined;
  }
}

/** Whether the board was accepted, in which case it must be a whole position that can be played. */
function checkBoard(game, input) {
  const position = resultOrRefusal(() => readBoard(game, input))?.position;
  if (!position) return false;
  expect(Object.values(position.piles).flat().sort()).toEqual(gameOf(position).pack.toSorted());
  expect(positionKey(readBoard(game, writeBoard(position)).position)).toBe(positionKey(position));
  for (const move of legalMoves(position)) play(position, move);
  return true;
}

const BOARDS = WINS.flatMap(({ game, deal, moves }) =>
  [0, 30].map((count) => [game, writeBoard(positionAfter(dealPosition(game, deal), moves.slice(0, count)))]),
);

const anyGame = fc.constantFrom(...GAME_IDS);

it("answers a damaged board with a sound position or a plain message", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...BOARDS), edits, ([game, text], changes) => {
      outcomes.add(checkBoard(game, edited(text, changes)));
    }),
    { numRuns: 1500 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

it("answers noise, odd JSON and other games' boards in the same way", () => {
  const cards = fc.array(fc.constantFrom(...PACK, "", "7h"), { maxLength: 3 });
  const json = fc.record(
    {
      "tableau piles": fc.array(cards),
      stock: cards,
      foundations: cards,
      hole: fc.jsonValue({ maxDepth: 1 }),
    },
    { requiredKeys: [] },
  );
  const input = fc.oneof(
    fc.uint8Array(),
    fc.array(scrap, { size: "medium" }).map((scraps) => scraps.join(" ")),
    json.map((value) => JSON.stringify(value)),
    fc.constantFrom(...BOARDS.map(([, text]) => text)),
  );
  fc.assert(
    fc.property(anyGame, input, (game, text) => void checkBoard(game, text)),
    { numRuns: 800 },
  );
});

it("answers a damaged record with moves or a plain message", () => {
  fc.assert(
    fc.property(fc.constantFrom(...WINS), edits, ({ game, deal, moves }, changes) => {
      const read = resultOrRefusal(() => parseRecord(edited(writeRecord(moves), changes)));
      if (!read) return;
      expect(parseRecord(writeRecord(read))).toEqual(read);
      resultOrRefusal(() => positionAfter(dealPosition(game, deal), read));
    }),
    { numRuns: 500 },
  );
});
