import { span, usual } from "../game.ts";
import { buildingGame } from "./family.ts";

export const raglan = buildingGame(usual("raglan", "Raglan"), {
  rows: span(1, 7).map((first) => span(first, 9)),
  acesStartHome: true,
});
