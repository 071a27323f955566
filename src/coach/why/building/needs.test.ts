import { expect, test } from "vitest";
import { explanationOf } from "../../../../test/support/explanations.ts";

test.each([
  [
    "a run to be built",
    "klondike",
    1_900_600_536,
    "the face-down 8♣ there needs a red 9 built down from that Q♠.",
  ],
  [
    "a card of the table",
    "klondike",
    1_900_600_255,
    "a black 10 built down from the face-down Q♠, which lies under that K♥.",
  ],
  [
    "a card of the waste",
    "klondike-3",
    1_900_600_227,
    "the J♦ there needs the Q♣, which is stuck under that 7♥ in the waste.",
  ],
  [
    "its turn to go home",
    "klondike",
    1_900_600_143,
    "there never gets a red 7, so it can only go home, after that 3♠.",
  ],
  [
    "an empty column",
    "klondike",
    1_900_600_217,
    "That would have let you empty column 1 for the K♦, without which column 7",
  ],
  [
    "the card that the stock skips",
    "klondike-3",
    1_900_600_019,
    "skips the J♥. Now column 4 can never be dug out: the 10♣ there needs that J♥.",
  ],
])("a stuck card is joined to the mistake by its need of %s", (_, game, deal, words) => {
  expect(explanationOf(game, deal).text).toContain(words);
});

test("a chain too long to follow is left out of the better move", () => {
  expect(explanationOf("klondike", 1_900_600_051).better.purpose).toBe("keeps a column free for the K♥");
});
