import { span, usual } from "../game.ts";
import { buildingGame } from "./family.ts";

export const freecell = buildingGame(usual("freecell", "FreeCell"), {
  rows: [...span(1, 6).map(() => span(1, 8)), span(1, 4)],
  runs: "through-free-space",
  takeBack: false,
  cells: 4,
});
