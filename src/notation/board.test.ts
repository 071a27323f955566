import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fixturePath, WINS, winOf } from "../../test/support/fixtures.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, positionAfter, positionKey, replay } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { readBoard } from "./read-board.ts";
import { writeBoard } from "./write-board.ts";

const sample = (name) => readFileSync(fixturePath(`boards/${name}`));
const samples = (folder) =>
  readdirSync(fixturePath(`boards/${folder}`)).map((file) => ({ file, game: file.split(".")[0] }));

function expectRoundTrip(position) {
  const read = readBoard(position.variant ?? position.game, writeBoard(position)).position;
  expect(positionKey(read)).toBe(positionKey(position));
  expect(Object.keys(read.piles).sort()).toEqual(Object.keys(position.piles).sort());
  expect(Object.values(read.piles).flat().sort()).toEqual(gameOf(position).pack.toSorted());
}

// The specification has no sample boards of Spider, which has tests of its own.
describe.each(GAME_IDS.filter((id) => id !== "spider"))("%s", (game) => {
  it("writes deal 1 as its sample, and reads that back exactly", () => {
    const text = String(sample(`clean/${game.replace("-3", "")}.txt`));
    expect(writeBoard(dealPosition(game, 1))).toBe(text);
    expect(readBoard(game, text)).toEqual({ position: dealPosition(game, 1), warnings: [] });
  });

  it("writes a game under way as its sample", () => {
    const { deal, moves } = winOf(game);
    const position = positionAfter(dealPosition(game, deal), moves.slice(0, 30));
    expect(writeBoard(position)).toBe(String(sample(`under-way/${game}.txt`)));
  });

  it("reads back whatever random play reaches", () => {
    fc.assert(
      fc.property(randomPlay(game), ({ positions }) => expectRoundTrip(positions.at(-1))),
      { numRuns: 25 },
    );
  });
});

it.each(WINS)("reads back every position of the win of $game $deal", ({ game, deal, moves }) => {
  replay(dealPosition(game, deal), moves).forEach(expectRoundTrip);
});

it.each(["king-albert", "klondike"])("marks %s columns that have the lengths of its rows", (game) => {
  const { piles, ...rest } = dealPosition(game, 1);
  const columns = Object.keys(piles).filter((name) => name.startsWith("t"));
  const mirrored = (values) =>
    Object.fromEntries(columns.map((name, index) => [name, values[columns.at(-1 - index)]]));
  const position = { ...rest, piles: { ...piles, ...mirrored(piles) }, faceDown: mirrored(rest.faceDown) };
  expect(writeBoard(position).match(/^: /gm)).toHaveLength(columns.length);
  expectRoundTrip(position);
});

it.each(samples("same"))("reads $file as deal 1", ({ file, game }) => {
  expect(readBoard(game, sample(`same/${file}`))).toEqual({ position: dealPosition(game, 1), warnings: [] });
});

const REFUSALS = {
  "somerset.duplicate.txt": "9H is named twice, on line 2 and on line 3. 9S is missing.",
  "somerset.missing.txt": "6H is missing.",
  "somerset.typo.txt": '"QX" on line 5 is not a card.',
  "somerset.wrong-game.txt": "Somerset has no stock and needs ten columns",
  "somerset.empty.txt": "There is no board",
  "klondike.unknown-cards.txt": "The solver needs every card, face-down ones too",
};

it.each(samples("bad"))("refuses $file", ({ file, game }) => {
  expect(REFUSALS).toHaveProperty([file]);
  expect(() => readBoard(game, sample(`bad/${file}`))).toThrow(REFUSALS[file]);
});

const UNLIKE_DEAL_1 = /under-way|record/;

it.each(samples("foreign").filter(({ file }) => !UNLIKE_DEAL_1.test(file)))(
  "reads the foreign $file as deal 1",
  ({ file, game }) => {
    expect(readBoard(game, sample(`foreign/${file}`))).toEqual({
      position: dealPosition(game, 1),
      warnings: [],
    });
  },
);

it("reads a blank line as the empty column that makes the number right", () => {
  const { piles } = readBoard(
    "freecell",
    sample("foreign/freecell.blank-line-column.under-way.txt"),
  ).position;
  expect([piles.t3.at(-1), piles.t4, piles.t5]).toEqual(["9D", [], ["KC", "QH"]]);
});
