import { span, usual } from "../game.ts";
import { buildingGame } from "./family.ts";

export const somerset = buildingGame(usual("somerset", "Somerset"), {
  rows: span(1, 8).map((first) => span(first, 10)),
});
