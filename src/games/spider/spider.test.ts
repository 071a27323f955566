import fc from "fast-check";
import { expect, test } from "vitest";
import { randomPlay } from "../../../test/support/random-play.ts";
import { spiderBoard } from "../../../test/support/spider.ts";
import { faceOf } from "../../cards/card.ts";
import { pointsOf } from "../points.ts";
import { dealPosition, play, refusal, score } from "../referee.ts";

const RUN_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

test("a deal has four columns of six and six of five, with only their free cards face up", () => {
  const { piles, faceDown } = dealPosition("spider:suits=2", 1);
  expect(Object.values(faceDown)).toEqual([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
  expect(piles.s).toHaveLength(50);
  expect(
    new Set(
      Object.values(piles)
        .flat()
        .map(([, suit]) => suit),
    ),
  ).toEqual(new Set("SH"));
});

test("a finished run leaves with the move that made it, and turns up the card beneath", () => {
  const start = spiderBoard("spider", `<AS> ${RUN_TO_TWO}/AS/${RUN_TO_TWO}`);
  const position = play(start, "AS@t2-t1");
  expect([score(position), position.piles.t1, position.faceDown.t1]).toEqual([13, ["AS"], 0]);
  expect(pointsOf({ start, steps: [{ move: "AS@t2-t1", position }] })).toBe(599);
});

test("a draw can finish a run too", () => {
  const start = spiderBoard(
    "spider",
    `${RUN_TO_TWO}/KS/QS/JS/TS/9S/8S/7S/6S/5S 4S 3S 2S KS QS JS TS 9S`,
    "AS 8S 7S 6S 5S 4S 3S 2S AS AS",
  );
  expect(play(start, "draw").piles.t1).toEqual([]);
});

test.each([
  ["draw", "The stock is used up"],
  ["7H-t2", "A move in Spider names both columns, as in 7S@t2-t5"],
  ["8S@t1-t5", "That card is not in the column's last run"],
  ["7H@t1-t3", "Build down by one, in any suit"],
])("%s is refused", (move, reason) => {
  const position = spiderBoard(
    "spider:suits=2",
    "KS QS JS TS 9S 8S 7H 6H/KH QH JH TH 9H 8H 7S 6S/5S 4S 3S 2S AS/5H 4H 3H 2H AH",
  );
  expect(refusal(position, move)).toBe(reason);
});

test("there is no draw while a column is empty", () => {
  const position = spiderBoard("spider", "KS QS JS", "TS 9S 8S 7S 6S 5S 4S 3S 2S AS");
  expect(refusal(position, "draw")).toBe("Fill every column before you draw");
});

test("every card keeps an identity of its own through play", () => {
  fc.assert(
    fc.property(randomPlay("spider:suits=2"), ({ positions }) => {
      const { piles, pieces } = positions.at(-1);
      expect(new Set(Object.values(pieces).flat()).size).toBe(104);
      for (const [name, cards] of Object.entries(piles)) expect(pieces[name].map(faceOf)).toEqual(cards);
    }),
    { numRuns: 10 },
  );
});
