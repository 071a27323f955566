import { describe, expect, test } from "vitest";
import { WINS } from "../../../../test/support/fixtures.ts";
import { spiderBoard } from "../../../../test/support/spider.ts";
import { faceOf, PACK } from "../../../cards/card.ts";
import { dealPosition, replay } from "../../../games/referee.ts";
import { GAMES } from "../../../games/registry.ts";
import { numbered } from "../../../games/spider/pieces.ts";
import { kitFor } from "../kits/all.ts";
import { dropPile, rectOf, sceneOf } from "../scene.ts";
import { overlapArea } from "./geometry.ts";
import { layOut as layOutAny } from "./layout.ts";

/** What the bars leave of windows of 360 × 640, 844 × 390, 768 × 1024 and 1440 × 900. */
const TABLES = [
  { width: 360, height: 444 },
  { width: 776, height: 316 },
  { width: 768, height: 870 },
  { width: 1440, height: 794 },
];
const CAPITAL_HEIGHT = 0.7;
const USUAL = { leftHanded: false, largeIndex: false };

const layOut = (game, table, options) => layOutAny(kitFor(game).arrangements(game), table, options);

const outside = (scene, table) =>
  [...scene.placements.values()]
    .map((placement) => rectOf(scene, placement))
    .filter(
      ({ x, y, width, height }) => x < 0 || y < 0 || x + width > table.width || y + height > table.height,
    );

describe.each(TABLES)("on a table of $width × $height", (table) => {
  test.each(WINS)("every card of $game $deal stays in sight, for either hand", ({ game, deal, moves }) => {
    const positions = replay(dealPosition(game, deal), moves);
    for (const options of [USUAL, { leftHanded: true, largeIndex: true }]) {
      const layout = layOut(GAMES[game], table, options);
      expect(positions.flatMap((position) => outside(sceneOf(position, layout), table))).toEqual([]);
    }
  });

  test.each(Object.values(GAMES).filter(({ columns }) => columns.length <= 10))(
    "no two places of $id overlap",
    (game) => {
      for (const leftHanded of [false, true]) {
        const { slots, card } = layOut(game, table, { ...USUAL, leftHanded });
        const rects = [...slots.values()].map((slot) => ({ ...slot, ...card }));
        expect(rects.filter((a) => rects.some((b) => a !== b && overlapArea(a, b) > 0))).toEqual([]);
      }
    },
  );

  test("a column of 20 cards fits, with every index uncovered", () => {
    const position = { ...dealPosition("somerset", 1), piles: { t1: PACK.slice(0, 20) } };
    const scene = sceneOf(position, layOut(GAMES.somerset, table, USUAL));
    const column = [...scene.placements.values()];
    expect(outside(scene, table)).toEqual([]);
    for (const [depth, next] of column.slice(1).entries()) {
      expect(next.y - column[depth].y).toBeGreaterThan(column[depth].index);
    }
  });
});

test("ten columns on a phone have ranks at least 16 px high", () => {
  expect(layOut(GAMES.somerset, TABLES[0], USUAL).index).toBeGreaterThanOrEqual(16);
});

test.each(Object.values(GAMES))("large indexes are a fifth larger in $id, at every size", (game) => {
  for (const table of TABLES) {
    const [usual, large] = [false, true].map(
      (largeIndex) => layOut(game, table, { ...USUAL, largeIndex }).index,
    );
    expect(large).toBeGreaterThan(usual * 1.2);
  }
});

test("TriPeaks' stock and tray take the room that a phone has to spare", () => {
  const { slots } = layOut(GAMES.tripeaks, TABLES[0], USUAL);
  const [stock, tray] = ["s", "w"].map((name) => ({ ...slots.get(name), ...slots.get(name).card }));
  expect(stock.width).toBeGreaterThan(60);
  expect(overlapArea(stock, tray)).toBe(0);
});

test("a card let go on a foundation never lands on the column beneath", () => {
  const scene = sceneOf(dealPosition("freecell", 1), layOut(GAMES.freecell, TABLES[0], USUAL));
  const from = rectOf(scene, { pile: "t1" });
  const { x, y, width, height } = rectOf(scene, { pile: "fS" });
  const dropAt = (point) => dropPile(scene, "6S", { x: x - from.x, y: point.y - 5 - from.y }, point, ["t8"]);
  expect(dropAt({ x: x + width / 2, y: y + height - 2 })).toBe("fS");
  expect(dropAt({ x: x + width / 2, y: y + height * 1.5 })).toBe("t8");
});

test("a column of Spider 30 cards deep keeps every rank as large as 12 px type on a phone", () => {
  const { piles, ...dealt } = dealPosition("spider", 1);
  const position = numbered({ ...dealt, piles: { t1: piles.s.slice(0, 30) }, faceDown: {} });
  const scene = sceneOf(position, layOut(GAMES.spider, TABLES[0], USUAL));
  expect(outside(scene, TABLES[0])).toEqual([]);
  expect(Math.min(...[...scene.placements.values()].map(({ index }) => index))).toBeGreaterThanOrEqual(
    12 * CAPITAL_HEIGHT,
  );
});

test("Spider shades what cannot move, and shows each draw that is left", () => {
  const position = spiderBoard(
    "spider:suits=2",
    "KS QS JS TS 9S 8S 7H 6H/KH QH JH TH 9H 8H 7S 6S/5S 4S 3S 2S AS/5H 4H 3H 2H AH",
  );
  const placed = (at) => [...sceneOf(at, layOut(GAMES.spider, TABLES[0], USUAL)).placements.values()];
  const movable = placed(position).filter(({ pile, pinned }) => pile === "t1" && !pinned);
  expect(movable.map(({ card }) => faceOf(card))).toEqual(["7H", "6H"]);
  const stock = placed(dealPosition("spider", 1)).filter(({ pile }) => pile === "s");
  expect(new Set(stock.map(({ x }) => x)).size).toBe(5);
});
