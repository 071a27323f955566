import { isTakeBack } from "../../src/coach/route.ts";
import { shapeOf } from "../../src/coach/shape.ts";
import type { Position } from "../../src/games/position.ts";
import { hidesCards, legalMoves, play } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { solve } from "../../src/solver/solve.ts";

const CARELESS_MOVES = 10;
/** A position that takes more than this to win is counted as lost: no person would find the way. */
const NODES = 20_000;

/** With cards face down, a random start says more about luck than about slips. */
export function isGradedByForgiveness(start: Position): boolean {
  return gameOf(start).family === "building" && !hidesCards(start);
}

/** Where ten random moves lead, none of them back from a foundation. It stops short if there is no such move. */
export function carelessStart(start: Position, random: () => number): Position {
  let from = start;
  for (let made = 0; made < CARELESS_MOVES; made++) {
    const moves = legalMoves(from).filter((move) => !isTakeBack({ from, move }));
    const move = moves[Math.floor(random() * moves.length)];
    if (move) from = play(from, move);
  }
  return from;
}

/** Solves each shape once, since the starts of one deal often end alike. */
function winFinder(): (position: Position) => boolean {
  const known = new Map<string, boolean>();
  return (position) => {
    const shape = shapeOf(position);
    const isWinnable =
      known.get(shape) ?? solve(position, { nodes: NODES, line: false }).verdict === "winnable";
    known.set(shape, isWinnable);
    return isWinnable;
  };
}

/** Gives whether a deal survives one more careless start, each time that it is called. */
export function carelessTries(start: Position, random: () => number): () => boolean {
  const canBeWon = winFinder();
  return () => canBeWon(carelessStart(start, random));
}

export function everyFirstMoveWins(start: Position): boolean {
  const canBeWon = winFinder();
  return legalMoves(start).every((move) => canBeWon(play(start, move)));
}
