import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomPlay } from "../../test/support/random-play.ts";
import { finishingMoves } from "../attempt/autoplay.ts";
import { readBoard } from "../notation/read-board.ts";
import { parseRecord } from "../notation/record.ts";
import { writeStandard } from "../notation/standard.ts";
import { writeBoard } from "../notation/write-board.ts";
import { withChoice } from "./choosing.ts";
import { findGame } from "./find.ts";
import { GAME_IDS } from "./position.ts";
import { dealPosition, legalMoves, positionAfter, positionKey, refusal } from "./referee.ts";
import { ALL_GAMES, gameFor, gameOf, VARIANTS } from "./registry.ts";

const draws = (count) => Array(count).fill("draw");
const HOUSE_GAMES = ALL_GAMES.filter(({ houseRules }) => houseRules);

describe("a variant's name", () => {
  it("is one of 36, of which the ids are the standard ones", () => {
    expect(new Set(VARIANTS).size).toBe(36);
    expect(VARIANTS.filter((variant) => !variant.includes(":")).sort()).toEqual(GAME_IDS.toSorted());
  });

  it.each([
    ["freecell:cells=5,build=suit", "freecell:build=suit,cells=5"],
    ["FreeCell: Cells = 2, build=colour,", "freecell:cells=2"],
    ["freecell:cells=4", "freecell"],
    ["freecell:cells=1,cells=1", "freecell:cells=1"],
    ["Baker’s Game:cells=6", "freecell:build=suit,cells=6"],
    ["golf:wrap=yes,kings=open", "golf:wrap=yes"],
    ["klondike:draw=3", "klondike-3"],
    ["klondike:passes=1,draw=3", "klondike-3:passes=1"],
    ["klondike-3:passes=any", "klondike-3"],
    ["pyramid:passes=3", "pyramid"],
  ])("%s is spelt %s", (text, variant) => {
    expect(findGame(text).variant).toBe(variant);
  });

  it("leads back to its game, as its name in words does", () => {
    for (const game of ALL_GAMES) expect([findGame(game.variant), findGame(game.name)]).toEqual([game, game]);
  });

  it.each([
    [
      "freecell:cells=7",
      'FreeCell cannot have "cells=7". Its options are build=colour|suit and cells=4|0|1|2|3|5|6.',
    ],
    ["pyramid:wrap=yes", 'Pyramid has no option "wrap". Its options are passes=3|1|2.'],
    ["pyramid:passes", 'Pyramid cannot have "passes=". Its options are passes=3|1|2.'],
    ["pyramid:passes=1,passes=2", "Pyramid takes one value for passes."],
    ["golf:wrap=yes,kings=stop", "Golf cannot have wrap=yes with kings=stop."],
    ["somerset:cells=1", 'Somerset has no option "cells". It has no options.'],
    ["golf:constructor=1", 'Golf has no option "constructor".'],
  ])("%s is refused", (text, message) => {
    expect(() => findGame(text)).toThrow(message);
  });

  it("keeps the other options when one is chosen, unless they cannot go together", () => {
    expect(withChoice(gameFor("freecell:cells=2"), "build", "suit").variant).toBe(
      "freecell:build=suit,cells=2",
    );
    expect(withChoice(gameFor("golf:wrap=yes"), "kings", "stop").variant).toBe("golf:kings=stop");
  });
});

it.each(GAME_IDS.filter((id) => id !== "spider"))(
  "a position of standard %s has no more fields than it was released with",
  (id) => {
    expect(Object.keys(dealPosition(id, 1))).toEqual(["game", "piles", "faceDown", "redeals"]);
  },
);

it.each(HOUSE_GAMES)("$variant keeps its game's deals, and reads back any board", (game) => {
  // Spider's variants differ in their suits alone.
  const shown = (card) => (game.id === "spider" ? card[0] : card);
  const cardsOf = ({ piles }) =>
    Object.entries(piles).flatMap(([name, cards]) => cards.map((card) => name + shown(card)));
  expect(cardsOf(dealPosition(game.variant, 7))).toEqual(cardsOf(dealPosition(game.id, 7)));
  fc.assert(
    fc.property(randomPlay(game.variant), ({ positions }) => {
      const read = readBoard(game.variant, writeBoard(positions.at(-1))).position;
      expect([read.game, gameOf(read), positionKey(read)]).toEqual([
        game.id,
        game,
        positionKey(positions.at(-1)),
      ]);
    }),
    { numRuns: 8 },
  );
});

describe("the rules", () => {
  const golfOn = (game, tray) => readBoard(game, `Tray: ${tray}\nAC\nQC\nKC\n2C\n:\n:\n:`).position;

  it.each([
    ["golf", ["QC-w"], ["2C-w"], ["KC-w"]],
    ["golf:wrap=yes", ["AC-w", "QC-w"], ["KC-w", "2C-w"], ["KC-w"]],
    ["golf:kings=stop", [], ["2C-w"], ["KC-w"]],
  ])("of %s say what goes on a King, an Ace and a Queen", (game, ...moves) => {
    expect(["KH", "AH", "QH"].map((tray) => legalMoves(golfOn(game, tray)))).toEqual(moves);
  });

  it("of Baker's Game build in suit alone", () => {
    const toColumns = (game) => legalMoves(dealPosition(game, 24)).filter((move) => move.includes("-t"));
    expect(toColumns("freecell").some((move) => toColumns("freecell:build=suit").includes(move))).toBe(false);
    expect(refusal(dealPosition("freecell:build=suit", 24), toColumns("freecell")[0])).toBe(
      "Build down by one, in the same suit",
    );
  });

  it.each([0, 1, 2, 3, 5, 6])("give FreeCell %i cells", (cells) => {
    const moves = legalMoves(dealPosition(`freecell:cells=${cells}`, 1));
    expect(moves.filter((move) => move.includes("-c"))).toHaveLength(8 * cells);
  });

  it.each([
    ["klondike:passes=1", 24],
    ["klondike:passes=3", 74],
    ["klondike-3:passes=2", 17],
    ["pyramid:passes=1", 24],
    ["pyramid:passes=2", 49],
  ])("of %s allow %i draws", (game, count) => {
    expect(refusal(positionAfter(dealPosition(game, 1), draws(count)), "draw")).toBe(
      "There are no passes left",
    );
  });

  it("let Klondike finish itself only within its passes", () => {
    const board = "Waste: QS KS\nFoundations: H-K C-K D-K S-J\n:\n:\n:\n:\n:\n:\n:";
    const finishOf = (game) => finishingMoves(readBoard(game, board).position);
    expect(finishOf("klondike:passes=2")).toEqual(["draw", "draw", "QS-f", "draw", "KS-f"]);
    expect(finishOf("klondike:passes=1")).toBeUndefined();
  });
});

describe("a board", () => {
  const freecell = writeBoard(dealPosition("freecell", 1));

  it("counts Klondike's redeals only where they are limited", () => {
    const board = writeBoard(positionAfter(dealPosition("klondike-3:passes=3", 1), draws(9)));
    expect(board).toContain("\nRedeals: 1\n");
    expect(() => readBoard("klondike-3:passes=1", board)).toThrow("must be a number from 0 to 0");
    expect(() => readBoard("klondike-3", board)).toThrow("has no count of redeals");
  });

  it("may be titled with its own house rules, but no others", () => {
    for (const title of ["freecell:cells=2", "Game: FreeCell (2 cells)"]) {
      expect(readBoard("freecell:cells=2", `${title}\n${freecell}`).position).toEqual(
        dealPosition("freecell:cells=2", 1),
      );
      for (const other of ["freecell", "freecell:cells=3"])
        expect(() => readBoard(other, `${title}\n${freecell}`)).toThrow(/line 1/);
    }
    expect(() => readBoard("golf", `golf:wrap=yes\n${writeBoard(dealPosition("golf", 1))}`)).toThrow(
      "seems to set a rule",
    );
  });
});

it("standard notation has letters for a fifth and sixth cell, where there are any", () => {
  const start = dealPosition("freecell:cells=6", 1);
  expect(parseRecord("1e 2f", start)).toEqual(["6S-c5", "9C-c6"]);
  expect(writeStandard(start, ["6S-c5", "9C-c6"])).toBe("1e 2f");
  expect(() => parseRecord("2f", dealPosition("freecell", 1))).toThrow("is not a move");
});
