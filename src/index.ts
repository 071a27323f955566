// The library's face. Each function checks its arguments, then leaves the work to the layers beneath.
import { analyze as analyzeMoves, type Analysis as MoveAnalysis } from "./coach/analysis.ts";
import { answer } from "./coach/inquiry.ts";
import {
  type Mistake as FoundMistake,
  type Review as FullReview,
  review as reviewLine,
} from "./coach/review.ts";
import { type Claim, explain, type Why as FullWhy } from "./coach/why/why.ts";
import type { Move } from "./games/move.ts";
import { GAME_IDS, type GameId, type Position } from "./games/position.ts";
import * as referee from "./games/referee.ts";
import { GAMES } from "./games/registry.ts";
import { boardArgument, dealArgument, gameArgument, type Moves, movesArgument } from "./library/arguments.ts";
import { type Limits, type SolveOptions, solverWith, solverWithin } from "./library/limits.ts";
import { handOut, positionArgument } from "./library/positions.ts";
import { type BoardReading, readBoard as readBoardText } from "./notation/read-board.ts";
import { writeRecord as writeRecordText } from "./notation/record.ts";
import { writeBoard as writeBoardText } from "./notation/write-board.ts";
import type { Solution } from "./solver/search.ts";

export type { Card } from "./cards/card.ts";

export { type ErrorCode, OpenhandError } from "./error.ts";
export type { Status } from "./games/referee.ts";
export type { Verdict } from "./solver/search.ts";
export type { BoardReading, Claim, GameId, Limits, Move, Moves, Position, Solution, SolveOptions };

export interface GameInfo {
  readonly id: GameId;
  readonly name: string;
  /** Cards are built on to foundations, played in runs to a tray, or removed in pairs. */
  readonly family: "building" | "run" | "pairing";
}

export type Why = Pick<FullWhy, "text" | "claims">;

export interface Mistake extends FoundMistake {
  /** What `better` is for, as a clause to follow "which": "empties a column". */
  readonly purpose: string;
  readonly why: Why;
}

export interface Review extends Pick<FullReview, "verdict" | "par" | "score" | "undecided"> {
  readonly mistakes: readonly Mistake[];
}

export interface Analysis extends MoveAnalysis {
  /** Only if the position is lost. */
  readonly why?: Why;
}

/** Every game. */
export function listGames(): GameInfo[] {
  return GAME_IDS.map((id) => ({ id, name: GAMES[id].name, family: GAMES[id].family }));
}

/** The start of a numbered deal, from 1 to 2,147,483,647. The game may be an id or a name: "King Albert". */
export function deal(game: string, number: number): Position {
  return handOut(referee.dealPosition(gameArgument(game).id, dealArgument(number)));
}

/** Every legal move. A Pyramid pair is listed once. */
export function legalMoves(position: Position): Move[] {
  return referee.legalMoves(positionArgument(position));
}

/** The position after one move, or after a whole record. An illegal move throws, with the code `illegal-move`. */
export function play(position: Position, moves: Moves): Position {
  return handOut(referee.positionAfter(positionArgument(position), movesArgument(moves)));
}

/** `playing`, `won`, or `over` when the game is not won and no move is legal. */
export function status(position: Position): referee.Status {
  return referee.status(positionArgument(position));
}

/** The cards still to clear. 0 is a win. */
export function score(position: Position): number {
  return referee.score(positionArgument(position));
}

/** Reads a board from text or from a file's bytes, as people type it or in Solvitaire's JSON. */
export function readBoard(game: string, board: string | Uint8Array): BoardReading {
  const { position, warnings } = readBoardText(gameArgument(game).id, boardArgument(board));
  return { position: handOut(position), warnings };
}

/** A position as text, ending in a line break. */
export function writeBoard(position: Position): string {
  return writeBoardText(positionArgument(position));
}

/** The moves of a record, in their standard spelling. It does not check that they are legal. */
export function readRecord(record: string): Move[] {
  return movesArgument(record);
}

/** Moves as one line of text. */
export function writeRecord(moves: Moves): string {
  return writeRecordText(movesArgument(moves));
}

/** Finds a win, proves that there is none, or runs out of its limits. In Golf it finds par. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  const solution = solverWith(options)(positionArgument(position));
  return { ...solution, moves: [...solution.moves] };
}

/** Finds the move that lost a game, or in Golf each move that cost cards. The limits apply to each position. */
export function review(start: Position, moves: Moves, limits: Limits = {}): Review {
  const solver = solverWithin(limits);
  const first = positionArgument(start);
  const record = movesArgument(moves);
  const positions = referee.replay(first, record);
  const steps = record.map((move, index) => ({
    move,
    by: "player" as const,
    position: positions[index + 1] as Position,
  }));
  const { verdict, par, score, mistakes, undecided } = answer(reviewLine({ start: first, steps }), solver);
  const explained = mistakes.map((mistake) => {
    const [from, position] = positions.slice(mistake.index - 1) as [Position, Position];
    const { text, claims, better } = explain(position, { ...mistake, from });
    // A mistake that comes with a better move is explained with one.
    const { move, purpose } = better as NonNullable<typeof better>;
    return { ...mistake, better: move, purpose, why: { text, claims } };
  });
  return { verdict, ...(par !== undefined && { par }), score, mistakes: explained, undecided };
}

/** Judges every legal move, and says why the position is lost if it is. The limits apply to each position. */
export function analyze(position: Position, limits: Limits = {}): Analysis {
  const solver = solverWithin(limits);
  const start = positionArgument(position);
  const analysis = answer(analyzeMoves(start), solver);
  if (analysis.verdict !== "unwinnable") return analysis;
  const { text, claims } = explain(start);
  return { ...analysis, why: { text, claims } };
}
