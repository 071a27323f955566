import { span } from "../game.ts";
import { runGame } from "./family.ts";

export const golf = runGame("golf", "Golf", {
  rows: span(1, 5).map(() => span(1, 7)),
  wraps: false,
  overlaps: {},
  stockFaceUp: true,
  hasPar: true,
});
