import { expect, test } from "vitest";
import { explanationOf } from "../../../../test/support/explanations.ts";

test.each([
  [
    "the other parent",
    1_900_600_041,
    "getting that ready means putting the other red Queen on the K♣, which the Q♥ needs,",
  ],
  [
    "another column",
    1_900_600_087,
    "making another empty column for the K♥ means putting the other black 9 on the 10♥,",
  ],
  [
    "going home",
    1_900_800_113,
    "the J♥ has to go home instead, and getting it there means putting the other black Queen on the K♦,",
  ],
  [
    "lifting the card played",
    1_900_800_273,
    "getting the 3 off it again means putting the other red 8 on the 9♠,",
  ],
  [
    "a King from the stock",
    1_900_800_127,
    "takes an empty column, which you also need to bring down a red King for the Q♠,",
  ],
  [
    "a run from the stock",
    1_900_800_344,
    "uses up a black Queen, and leaves none that you can bring down for the J♦,",
  ],
])("a way down to the stuck card by %s is told with its price", (_, deal, words) => {
  expect(explanationOf("klondike", deal).text).toContain(words);
});

test("a way down that pins a card of the stuck one's suit is told as that", () => {
  expect(explanationOf("klondike", 1_908_001_006).text).toContain(
    "the 8♣ has to sit on the 9♦, which keeps the diamonds from going home as far as the Q♦,",
  );
});
