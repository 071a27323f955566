import fc from "fast-check";
import { dealPosition, legalMoves, play, replay } from "../../src/games/referee.ts";
import { solve } from "../../src/solver/solve.ts";

/** Positions along a best line, each followed by a few random moves, so that many are only just won or lost. */
export function nearMisses(game, count, earliest) {
  const choices = fc.tuple(
    fc.integer({ min: 1, max: 100_000 }),
    fc.integer({ min: earliest, max: 90 }),
    fc.array(fc.nat(), { maxLength: 8 }),
  );
  return fc.sample(choices, count).map(([deal, percent, picks]) => {
    const start = dealPosition(game, deal);
    const line = replay(start, solve(start, { nodes: 20_000 }).moves);
    return picks.reduce(
      (position, pick) => {
        const moves = legalMoves(position);
        return moves.length > 0 ? play(position, moves[pick % moves.length]) : position;
      },
      line[Math.floor((line.length * percent) / 100)],
    );
  });
}
