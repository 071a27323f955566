import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { WINS, winOf } from "../../test/support/fixtures.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { PACK } from "../cards/card.ts";
import { findGame } from "./find.ts";
import { sameMove } from "./move.ts";
import { GAME_IDS } from "./position.ts";
import { dealPosition, legalMoves, play, positionAfter, refusal, replay, status } from "./referee.ts";
import { GAMES } from "./registry.ts";

const countLines = (position, depth) =>
  depth === 0
    ? 1
    : legalMoves(position).reduce((sum, move) => sum + countLines(play(position, move), depth - 1), 0);

const LINES_BY_DEPTH_OF_DEAL_2 = {
  somerset: [4, 13, 38, 105, 285],
  morehead: [7, 43, 253, 1498, 9007],
  "king-albert": [5, 21, 90, 444, 2169],
  raglan: [4, 16, 65, 244, 923],
  freecell: [33, 940, 21616],
  klondike: [3, 9, 27, 82, 254],
  "klondike-3": [3, 10, 34, 114, 374],
  golf: [3, 4, 8, 19, 49],
  tripeaks: [4, 13, 32, 74, 164],
  pyramid: [5, 22, 87, 331, 1258],
  spider: [7, 54, 431, 3582],
};

describe.each(GAME_IDS)("%s", (game) => {
  it("has its pinned number of lines at each depth", () => {
    const pinned = LINES_BY_DEPTH_OF_DEAL_2[game];
    expect(pinned.map((_, depth) => countLines(dealPosition(game, 2), depth + 1))).toEqual(pinned);
  });

  it("keeps its pack in random play, and never changes an earlier position", () => {
    fc.assert(
      fc.property(randomPlay(game), ({ deal, positions }) => {
        for (const { piles } of positions)
          expect(Object.values(piles).flat().sort()).toEqual(GAMES[game].pack.toSorted());
        expect(positions[0]).toEqual(dealPosition(game, deal));
      }),
      { numRuns: 15 },
    );
  });

  it("lists exactly the moves that it does not refuse", () => {
    const targets = [...GAMES[game].columns, "t99", "c1", "c2", "c3", "c4", "c5", "f", "w", ...PACK];
    const sources =
      game === "spider" ? ["", "@t11", ...GAMES[game].columns.map((name) => `@${name}`)] : ["", "@t1"];
    const lifts = [...new Set(GAMES[game].pack)].flatMap((card) => sources.map((source) => card + source));
    const everyMove = ["draw", ...lifts.flatMap((lift) => targets.map((target) => `${lift}-${target}`))];
    fc.assert(
      fc.property(randomPlay(game), ({ positions }) => {
        const position = positions.at(-1);
        const legal = legalMoves(position);
        expect(everyMove.filter((move) => !refusal(position, move))).toEqual(
          everyMove.filter((move) => legal.some((listed) => sameMove(listed, move))),
        );
      }),
      { numRuns: 10 },
    );
  });
});

it.each(WINS)("accepts the win of $game $deal, and nothing after it", ({ game, deal, moves }) => {
  const end = positionAfter(dealPosition(game, deal), moves);
  expect(status(end)).toBe("won");
  expect(refusal(end, "draw")).toBe("The game is already won");
});

it("names the first illegal move of a record", () => {
  expect(() => replay(dealPosition("somerset", 2), ["JS-t1", "QD-t2"])).toThrow(
    "Move 2, QD-t2, is illegal. Only one card moves at a time.",
  );
});

it("ends Golf when the stock is empty and no column can move", () => {
  let position = dealPosition("golf", 1);
  while (status(position) === "playing") position = play(position, legalMoves(position)[0]);
  expect(status(position)).toBe("over");
  expect(position.piles.s).toEqual([]);
});

it("says how long a run FreeCell has room for", () => {
  const { deal, moves } = winOf("freecell");
  const position = positionAfter(dealPosition("freecell", deal), moves.slice(0, 28));
  const crowded = {
    ...position,
    piles: { ...position.piles, t7: ["KH", "8C", "7D", "6C"], t5: ["9D"], t3: ["9H"] },
  };
  expect(refusal(crowded, "8C-t5")).toMatch(/^There is room to move only [12] cards?$/);
});

it("turns Pyramid's waste over twice at most", () => {
  const end = positionAfter(dealPosition("pyramid", 1), Array(24 * 3 + 2).fill("draw"));
  expect(refusal(end, "draw")).toBe("There are no passes left");
});

it("finds a game by any of its names", () => {
  const names = ["King Albert", "usk", "FREECELL", "Tri Peaks", "Klondike draw three"];
  expect(names.map((name) => findGame(name).id)).toEqual([
    "king-albert",
    "somerset",
    "freecell",
    "tripeaks",
    "klondike-3",
  ]);
  expect(() => findGame("yukon")).toThrow(/no game called "yukon".*somerset, morehead/);
});
