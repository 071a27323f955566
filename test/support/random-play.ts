import fc from "fast-check";
import { LAST_DEAL } from "../../src/cards/shuffle.ts";
import { dealPosition, legalMoves, play } from "../../src/games/referee.ts";

/** An arbitrary game of legal moves: `{ deal, moves, positions }`, with the deal as the first position. */
export function randomPlay(game, maxLength = 120) {
  const choices = fc.array(fc.nat(), { maxLength, size: "max" });
  return fc.tuple(fc.integer({ min: 1, max: LAST_DEAL }), choices).map(([deal, picks]) => {
    const positions = [dealPosition(game, deal)];
    const moves = [];
    for (const pick of picks) {
      const legal = legalMoves(positions.at(-1));
      if (legal.length === 0) break;
      moves.push(legal[pick % legal.length]);
      positions.push(play(positions.at(-1), moves.at(-1)));
    }
    return { deal, moves, positions };
  });
}
