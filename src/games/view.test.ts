import fc from "fast-check";
import { expect, test } from "vitest";
import { randomPlay } from "../../test/support/random-play.ts";
import { pile } from "./position.ts";
import { dealPosition, replay } from "./referee.ts";
import { FAIR_GAME_IDS, faceDownCards, fairGame, unseenAlong, unseenAtStart, viewOf } from "./view.ts";

const draws = (game, count) => replay(dealPosition(game, 1), Array(count).fill("draw"));

test.each([
  ["klondike", 45],
  ["klondike-3", 45],
  ["tripeaks", 41],
  ["golf", 16],
  ["pyramid", 23],
])("a deal of %s has %i unseen cards", (game, count) => {
  expect(unseenAtStart(dealPosition(game, 1))).toHaveLength(count);
});

test("a turn of three shows all three, and a stock stays seen when it is turned back over", () => {
  const positions = draws("klondike-3", 9);
  const unseen = unseenAlong(positions);
  expect(unseen.map(({ length }) => length)).toEqual([45, 42, 39, 36, 33, 30, 27, 24, 21, 21]);
  expect(viewOf(positions[9], unseen[9]).piles.s).toEqual(pile(positions[0], "s"));
});

test("a game of Pyramid that starts after its first pass has nothing unseen", () => {
  expect(unseenAtStart(draws("pyramid", 25).at(-1))).toEqual([]);
});

test.each(FAIR_GAME_IDS)("a view of %s holds every card that has been face up, and no other", (game) => {
  fc.assert(
    fc.property(randomPlay(game), ({ positions }) => {
      const neverUp = faceDownCards(positions[0]).filter((card) =>
        positions.every((position) => faceDownCards(position).includes(card)),
      );
      const cards = Object.values(viewOf(positions.at(-1), unseenAlong(positions).at(-1)).piles).flat();
      expect(cards).toHaveLength(52);
      expect(cards.filter((card) => card === "??")).toHaveLength(neverUp.length);
      expect(cards.filter((card) => neverUp.includes(card))).toEqual([]);
    }),
    { numRuns: 15 },
  );
});

test("a game that hides nothing has no view", () => {
  expect(() => fairGame("somerset")).toThrow("Somerset hides no cards");
});
