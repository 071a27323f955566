import { expect, test } from "vitest";
import { buildingGame } from "../games/building/family.ts";
import { span } from "../games/game.ts";
import { pairingGame } from "../games/pairing/family.ts";
import { dealPosition } from "../games/referee.ts";
import { GAMES } from "../games/registry.ts";
import { runGame } from "../games/run/family.ts";
import { MemoryBudget } from "./memory.ts";
import { searchUnder } from "./searches.ts";

const MAKERS = { building: buildingGame, run: runGame, pairing: pairingGame };

function searchWith(id, changes) {
  const usual = GAMES[id];
  const game = MAKERS[usual.family](usual, { ...usual.rules, ...changes });
  return searchUnder(game, dealPosition(id, 1), { memory: new MemoryBudget(2 ** 24), without: [] });
}

test.each([
  ["klondike", { buildsOn: "other-suit" }],
  ["klondike", { buildsOn: "same-suit" }],
  ["klondike", { emptyColumnTakes: "any" }],
  ["klondike", { takeBack: false }],
  ["klondike", { cells: 1 }],
  ["freecell", { cells: 7 }],
  ["freecell", { runs: "always" }],
  ["freecell", { emptyColumnTakes: "king" }],
  ["somerset", { dealsFaceDown: true }],
  ["somerset", { rows: [span(1, 16), span(1, 16)] }],
  ["golf", { rows: [span(1, 8)] }],
  ["golf", { rows: [[1, 1, 1, 1, 1, 1]] }],
  ["golf", { overlaps: { t1: ["t2"] } }],
  ["golf", { hasPar: false }],
  ["tripeaks", { wraps: false }],
  ["tripeaks", { kingsStop: true }],
  ["tripeaks", { hasPar: true }],
  ["pyramid", { redeals: Infinity }],
  ["pyramid", { rows: [span(1, 21)] }],
  ["pyramid", { rows: [span(1, 14), span(1, 14)] }],
])("no search takes %s with %o", (id, changes) => {
  expect(() => searchWith(id, {})).not.toThrow();
  expect(() => searchWith(id, changes)).toThrow("No search handles the rules");
});
