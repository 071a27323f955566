import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { play, positionAfter, positionKey, score } from "../../games/referee.ts";
import { solve } from "../solve.ts";
import type { Futures, Way } from "./way.ts";

/** Far more than a game takes once its cards are known. */
const LIMITS = { nodes: 1_000_000, memoryBytes: 16 * 2 ** 20 };

function bestResult(position: Position): number {
  const { verdict, par } = solve(position, { ...LIMITS, line: false });
  return par ?? (verdict === "winnable" ? 0 : score(position));
}

function certain(after: Position, moves: Move[]): Way {
  let result: number | undefined;
  return {
    key: positionKey(after),
    handicap: 0,
    moves: () => moves,
    trial: () => (result ??= bestResult(after)),
  };
}

/** With no card left to guess, the exact solver has the last word on what instinct offers. */
export class KnownFutures implements Futures {
  readonly budget = 1;
  readonly cardCost: number;

  constructor(private readonly guessed: Futures) {
    this.cardCost = guessed.cardCost;
  }

  waysFrom(position: Position): Way[] {
    const best = bestResult(position);
    for (const guess of this.guessed.waysFrom(position)) {
      const moves = guess.moves();
      const way = certain(positionAfter(position, moves), moves);
      if (way.trial(0) <= best) return [way];
    }
    const { moves } = solve(position, LIMITS);
    return moves.length > 0 ? [certain(positionAfter(position, moves), [...moves])] : [];
  }

  wayThrough(position: Position, move: Move): Way {
    return certain(play(position, move), [move]);
  }
}
