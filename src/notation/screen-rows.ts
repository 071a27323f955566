import { type Row, span } from "../games/game.ts";
import type { Game } from "../games/registry.ts";
import { isClearing } from "../games/registry.ts";

/** Whether a board has to say which cards are face down. Elsewhere that follows from the rules. */
export const marksFaceDown = (game: Game) =>
  game.family === "spider" || (game.family === "building" && game.rules.dealsFaceDown);

/** Whether a game's cards overlap in rows, as in Pyramid and TriPeaks, instead of lying in columns. */
export function liesInRows(game: Game): boolean {
  return isClearing(game) && Object.keys(game.rules.overlaps).length > 0;
}

/** How many cards each column is dealt. */
export function dealtDepths(game: Game): number[] {
  const dealt = game.rules.rows.flat();
  return game.columns.map((_, index) => dealt.filter((column) => column === index + 1).length);
}

/** A fresh deal's columns read across, from the top. This is not always the order of dealing. */
export function screenRows(game: Game): Row[] {
  const depths = dealtDepths(game);
  return span(1, Math.max(...depths)).map((row) =>
    depths.flatMap((depth, index) => (depth >= row ? index + 1 : [])),
  );
}

/** Whether lines with these numbers of cards could be a fresh deal typed row by row. */
export function couldBeRows(game: Game, lengths: readonly number[]): boolean {
  const rows = screenRows(game);
  return rows.length === lengths.length && rows.every((row, index) => row.length === lengths[index]);
}
