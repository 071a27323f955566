import { expect, test } from "vitest";
import { readBoard } from "../../../notation/read-board.ts";
import { routeOf } from "../../route.ts";
import { harmlessHalf } from "./harm.ts";

const SPENDS_A_LINK = "Foundations: 9H\nTS\nJC 5D\n8C\n:\n:\n:\n:\nTalon:";

test.each([
  ["spent", "Foundations: 5H\n6S\n4C\n:\n:\n:\n:\n:\nTalon: 7D", "6S-w", "4C-w draw 6S-w"],
  ["passed", `${SPENDS_A_LINK} 7D 4C 9S`, "TS-w", "8C-w draw draw 5D-w draw TS-w JC-w"],
  [undefined, `${SPENDS_A_LINK} 4C 9S`, "TS-w", "8C-w draw 5D-w draw TS-w JC-w"],
])("the harmless half of a mistake can be %s", (half, board, move, best) => {
  const from = readBoard("golf", board).position;
  expect(harmlessHalf({ from, move, best: routeOf(from, best.split(" ")) })).toBe(half);
});
