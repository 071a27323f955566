import { expect, test } from "vitest";
import { lineOf } from "../../test/support/coach.ts";
import { endOf } from "../attempt/line.ts";
import { describeMove } from "./describe.ts";
import { reasonFor } from "./reason.ts";
import { routeOf } from "./route.ts";

/** Just the piles that matter, deepest card first. */
function table(game, piles, faceDown = {}) {
  const cards = Object.entries(piles).map(([name, text]) => [name, text.split(" ").filter(Boolean)]);
  return { game, piles: Object.fromEntries(cards), faceDown, redeals: 2 };
}

const somerset = table("somerset", {
  t1: "AC 7H",
  t2: "8S",
  t3: "",
  t4: "KD 6C",
  t5: "2C 9D 7D",
  t6: "2H",
  fS: "AS",
});
const klondike = table("klondike", { t1: "4C 7H 6S", t2: "8S", s: "AD 9C 3H" }, { t1: 1 });
const golf = table("golf", { t1: "KD 5H", t2: "9C 6S", t3: "7D", s: "TD 2H", w: "4C" });
const pyramid = table("pyramid", { t16: "AD", t17: "2D", t22: "6H", t23: "7S", t24: "KS", s: "5C" });

test.each([
  [somerset, "7H-t2", "7 of hearts onto the 8 of spades"],
  [somerset, "7H-t3", "7 of hearts to an empty column"],
  [somerset, "AS-t6", "Ace of spades back onto the 2 of hearts"],
  [table("somerset", { t1: "AH" }), "AH-f", "Ace of hearts to its foundation"],
  [table("freecell", { t1: "TH" }), "TH-c2", "10 of hearts to a cell"],
  [klondike, "7H-t2", "7 of hearts and its run onto the 8 of spades"],
  [klondike, "draw", "Turn the stock"],
  [endOf(lineOf("klondike", 1, Array(24).fill("draw"))), "draw", "Turn the waste over"],
  [golf, "5H-w", "5 of hearts to the tray"],
  [pyramid, "6H-7S", "6 of hearts with the 7 of spades"],
  [pyramid, "KS-f", "Remove the King of spades"],
])("words for move %#", (position, move, words) => {
  expect(describeMove(position, move)).toBe(words);
});

test.each([
  ["frees the Ace of clubs", "7H-t2 6C-t2 AC-f", somerset],
  ["makes a place for the 6 of clubs", "7H-t2 6C-t2", somerset],
  ["empties a column for the 7 of hearts", "8S-t3 7H-t2", somerset],
  ["empties a column", "8S-t3", somerset],
  ["frees the Queen of diamonds", "7H-t2 QD-t3", table("somerset", { t1: "AC QD 7H", t2: "8S", t3: "" })],
  [
    "digs towards the Ace of clubs",
    "7H-t2 QD-t3 AC-f",
    table("freecell", { t1: "AC QD JS 7H", t2: "8S", t3: "" }),
  ],
  ["uncovers the 9 of diamonds for the 8 of spades", "7D-t3 8S-t5", somerset],
  ["is part of the plan to find a place for the 7 of diamonds", "7D-t2", somerset],
  ["turns up a card", "7H-t2", klondike],
  ["brings up the Ace of diamonds in 3 turns", "draw draw draw AD-f", klondike],
  ["lets 2 more cards follow", "5H-w 6S-w 7D-w draw", golf],
  ["frees the King of diamonds", "5H-w draw", golf],
  ["lets the 9 of clubs go in 2 turns", "draw draw 9C-w", table("golf", { t1: "9C", s: "TD 2H", w: "4C" })],
  ["plays out the deal: no more cards can be cleared", "draw draw", golf],
  ["frees the Ace of diamonds", "6H-7S", pyramid],
  [
    "works towards the 2 of diamonds",
    "KS-f 6H-7S 2D-JC",
    table("pyramid", { t17: "2D", t22: "6H", t23: "7S", t24: "KS", s: "JC" }),
  ],
])("%s, when the plan is %s", (reason, moves, position) => {
  const [leg, ...ahead] = routeOf(position, moves.split(" "));
  expect(reasonFor(leg, ahead)).toBe(reason);
});
