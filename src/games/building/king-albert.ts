import { span, usual } from "../game.ts";
import { buildingGame } from "./family.ts";

export const kingAlbert = buildingGame(usual("king-albert", "King Albert"), {
  rows: [...span(2, 9).map((first) => span(first, 9)), span(1, 9)],
});
