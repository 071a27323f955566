import { span, usual } from "../game.ts";
import { buildingGame } from "./family.ts";

export const klondike = buildingGame(usual("klondike", "Klondike"), {
  rows: [...span(2, 7).map((last) => span(7, last)), span(7, 1)],
  runs: "always",
  emptyColumnTakes: "king",
  draw: 1,
  dealsFaceDown: true,
});
