import { span, usual } from "../game.ts";
import { runGame } from "./family.ts";

export const golf = runGame(usual("golf", "Golf"), {
  rows: span(1, 5).map(() => span(1, 7)),
  wraps: false,
  kingsStop: false,
  overlaps: {},
  stockFaceUp: true,
  hasPar: true,
});
