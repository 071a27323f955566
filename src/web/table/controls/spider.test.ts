import { expect, test } from "vitest";
import { spiderBoard } from "../../../../test/support/spider.ts";
import { piecesIn } from "../../../games/position.ts";
import { spiderControls } from "./spider.ts";

const TABLE = "KH QH JH TH 9H 8H/KS QS JS TS 9S 8S/<AH> 7S 6S/4S 3S 2S AS 7H/5S 6H 5H 4H 3H 2H";
const position = spiderBoard("spider:suits=2", TABLE);
const controls = spiderControls(position);
const spot = (pile, index) => ({ pile, card: piecesIn(position, pile).at(index) });

test("a tap prefers the same suit, though another comes first", () => {
  expect(controls.tap(spot("t3", 1))).toEqual({ move: "7S@t3-t2" });
  expect(controls.tap(spot("t4", -1))).toEqual({ move: "7H@t4-t1" });
});

test("a tap on a card with no place takes more of its run", () => {
  expect(controls.tap(spot("t5", -1))).toEqual({ move: "5H@t5-t3" });
});

test("a tap on a card that cannot move says why", () => {
  expect(controls.tap(spot("t3", 0))).toEqual({ note: "That card is face down" });
  expect(controls.tap(spot("t4", 0))).toMatchObject({ note: "Only a run of one suit moves together" });
});

test("a lifted run goes to any column that takes it, and the keyboard stops at each card of it", () => {
  const { card } = spot("t3", 1);
  expect(controls.lift(spot("t3", 1))).toEqual({ lift: card });
  expect(controls.tap({ pile: "t1" }, card)).toEqual({ move: "7S@t3-t1" });
  expect(controls.tap({ pile: "t5" }, card)).toEqual({
    refused: card,
    note: "Build down by one, in any suit",
  });
  expect(controls.stops("t3")).toEqual([spot("t3", 2), spot("t3", 1)]);
});
