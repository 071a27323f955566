import { span, usual } from "../game.ts";
import { under } from "../overlap.ts";
import { pairingGame } from "./family.ts";

const placesAbove = (row: number) => (row * (row - 1)) / 2;
const rows = span(1, 7).map((row) => span(placesAbove(row) + 1, placesAbove(row) + row));

export const pyramid = pairingGame(usual("pyramid", "Pyramid"), {
  rows,
  overlaps: Object.fromEntries(
    rows.slice(0, -1).flatMap((row) => row.map((place) => under(place - 1, place - 1 + row.length))),
  ),
  redeals: 2,
});
