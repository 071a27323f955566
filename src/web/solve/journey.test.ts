import { expect, test } from "vitest";
import { winOf } from "../../../test/support/fixtures.ts";
import { faceOf } from "../../cards/card.ts";
import { dealPosition, play, positionKey } from "../../games/referee.ts";
import {
  FAIR_GAME_IDS,
  faceDownCards,
  faceDownPieces,
  shownBetween,
  unseenAtStart,
} from "../../games/view.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { playing, readFragment, setOut, standingOf, takingBack, writeFragment } from "./journey.ts";

function blank(game, deal) {
  const start = dealPosition(game, deal);
  return setOut(game, writeBoard(start, unseenAtStart(start)));
}

const telling = (journey, ...cards) => ({ ...journey, told: [...journey.told, ...cards] });

test.each(FAIR_GAME_IDS)(
  "naming each card as it shows brings a blank game of %s to the true position",
  (game) => {
    const { deal, moves } = winOf(game);
    let [journey, real] = [blank(game, deal), dealPosition(game, deal)];
    for (const move of moves) {
      const { unknown } = standingOf(journey);
      if (unknown.length === 0) break;
      const [before, down] = [real, faceDownCards(real)];
      real = play(real, move);
      const shown = shownBetween(before, real, unknown).sort((a, b) => down.indexOf(a) - down.indexOf(b));
      journey = playing(journey, [move]);
      for (const card of move === "draw" ? shown.reverse() : shown) {
        if (standingOf(journey).asking) journey = telling(journey, card);
      }
      expect(standingOf(journey).asking).toBeUndefined();
    }
    const { position, unknown } = standingOf(readFragment(game, writeFragment(journey)));
    expect(writeBoard(position, unknown)).toBe(writeBoard(real, unknown));
    expect(journey.told.length).toBeGreaterThan(10);
  },
);

test("a turn of three asks for three cards, and Back takes them back one by one, and then the move", () => {
  const start = blank("klondike-3", 1);
  let journey = telling(playing(start, ["draw"]), "4H", "AC");
  expect(standingOf(journey).asking).toMatchObject({ count: 3, answered: 2 });
  for (const _ of ["AC", "4H", "draw"]) journey = takingBack(journey, standingOf(journey));
  expect(journey).toEqual(start);
});

test("taking back a move forgets the card that it showed, so that a wrong one can be put right", () => {
  const start = blank("klondike", 1);
  const journey = telling(playing(start, ["AH-f"]), "7H");
  expect(positionKey(standingOf(journey).position)).toContain("7H/");
  expect(takingBack(journey, standingOf(journey))).toEqual(start);
});

test.each([
  [{ played: ["AH-f"], told: ["QH"] }, "QH cannot turn up"],
  [{ played: ["AH-f", "draw"] }, "No card is named for move 1"],
  [{ played: ["QH-f"] }, "is illegal"],
  [{ solution: ["QH-f"] }, "is illegal"],
  [{ told: ["<b>"] }, "is not a card"],
])("a link with %j is refused", (change, message) => {
  expect(() => readFragment("klondike", writeFragment({ ...blank("klondike", 1), ...change }))).toThrow(
    message,
  );
});

test("in Spider each card named takes the place of one copy, and a draw asks for ten from the left", () => {
  const { game, deal, moves } = winOf("spider:suits=2");
  let real = dealPosition(game, deal);
  let journey = setOut(game, writeBoard(real, faceDownPieces(real)));
  for (const move of moves.slice(0, moves.indexOf("draw") + 1)) {
    const before = real;
    real = play(real, move);
    const shown = shownBetween(before, real, faceDownPieces(before)).reverse();
    journey = telling(playing(journey, [move]), ...shown.map(faceOf));
  }
  const { position, unknown } = standingOf(journey);
  expect(writeBoard(position, unknown)).toBe(writeBoard(real, faceDownPieces(real)));
  expect(standingOf(takingBack(journey, standingOf(journey))).position.piles.s).toHaveLength(50);
});
