import { span, usual } from "../game.ts";
import { under } from "../overlap.ts";
import { runGame } from "./family.ts";

export const tripeaks = runGame(usual("tripeaks", "TriPeaks"), {
  rows: [span(1, 3), span(4, 9), span(10, 18), span(19, 28)],
  wraps: true,
  kingsStop: false,
  overlaps: Object.fromEntries([
    ...span(0, 2).map((peak) => under(peak, 3 + 2 * peak)),
    ...span(0, 5).map((index) => under(3 + index, 9 + index + Math.floor(index / 2))),
    ...span(0, 8).map((index) => under(9 + index, 18 + index)),
  ]),
  stockFaceUp: false,
  hasPar: false,
});
