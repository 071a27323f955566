// The library's face. Each function checks its arguments, then leaves the work to the layers beneath.

import { analyze as analyzeMoves, type Analysis as MoveAnalysis } from "./coach/analysis.ts";
import { type FairAdvice as Advice, adviseFairly } from "./coach/fair/advice.ts";
import { answer } from "./coach/inquiry.ts";
import { type Claim, explain } from "./coach/why/why.ts";
import { type OptionInfo, optionsInfo } from "./games/choosing.ts";
import type { Move } from "./games/move.ts";
import { GAME_IDS, type GameId, type Variant } from "./games/position.ts";
import * as referee from "./games/referee.ts";
import { GAMES } from "./games/registry.ts";
import { unseenAlong, unseenAtStart, viewOf } from "./games/view.ts";
import { boardArgument, dealArgument, gameArgument, type Moves, movesArgument } from "./library/arguments.ts";
import {
  effortWithin,
  type Limits,
  type ReviewOptions,
  reviewOptionsArgument,
  type SolveOptions,
  solverWith,
  solverWithin,
} from "./library/limits.ts";
import {
  handOut,
  type Position,
  positionArgument,
  replayKnown,
  unknownIn,
  wholePositionArgument,
  withUnknown,
} from "./library/positions.ts";
import { type Review, reviewRecord, type Why } from "./library/review.ts";
import { readBoardWithBlanks } from "./notation/read-board.ts";
import { writeRecord as writeRecordText } from "./notation/record.ts";
import { writeStandard } from "./notation/standard.ts";
import { writeBoard as writeBoardText } from "./notation/write-board.ts";
import type { Solution } from "./solver/search.ts";

export type { Card } from "./cards/card.ts";

export { type ErrorCode, OpenhandError } from "./error.ts";
export type { Status } from "./games/referee.ts";
export type { BadLuck, Misjudged, Misjudgement, Mistake, Odds } from "./library/review.ts";
export type { Verdict } from "./solver/search.ts";
export type {
  Advice,
  Claim,
  GameId,
  Limits,
  Move,
  Moves,
  OptionInfo,
  Position,
  Review,
  ReviewOptions,
  Solution,
  SolveOptions,
  Variant,
  Why,
};

export interface BoardReading {
  readonly position: Position;
  /** What was taken for granted, in sentences to show to whoever typed the board. */
  readonly warnings: string[];
}

export interface GameInfo {
  readonly id: GameId;
  readonly name: string;
  /** Cards are built on to foundations, played in runs to a tray, removed in pairs, or removed as whole suits. */
  readonly family: "building" | "run" | "pairing" | "spider";
}

export interface Analysis extends MoveAnalysis {
  /** Only if the position is lost. */
  readonly why?: Why;
}

/** Every game. */
export function listGames(): GameInfo[] {
  return GAME_IDS.map((id) => ({ id, name: GAMES[id].name, family: GAMES[id].family }));
}

/** A game's house rules, which follow its id in a variant: `freecell:cells=2`. */
export function listOptions(game: string): OptionInfo[] {
  return optionsInfo(gameArgument(game));
}

/** The start of a numbered deal, from 1 to 2,147,483,647. The game is an id, a name or a variant: "golf:wrap=yes". */
export function deal(game: string, number: number): Position {
  return handOut(referee.dealPosition(gameArgument(game).variant, dealArgument(number)));
}

/** Every legal move. A Pyramid pair is listed once. */
export function legalMoves(position: Position): Move[] {
  return referee.legalMoves(positionArgument(position));
}

/** The position after one move, or after a whole record. An illegal move throws, with the code `illegal-move`. */
export function play(position: Position, moves: Moves): Position {
  const start = positionArgument(position);
  return handOut(replayKnown(start, movesArgument(moves, start)).at(-1) as Position);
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
  const { position, unknown, warnings } = readBoardWithBlanks(
    gameArgument(game).variant,
    boardArgument(board),
  );
  return { position: handOut(withUnknown(position, unknown)), warnings };
}

/** A position as text, ending in a line break. */
export function writeBoard(position: Position): string {
  const sound = positionArgument(position);
  return writeBoardText(sound, unknownIn(sound));
}

/** The moves of a record, in their standard spelling. It does not check that they are legal. */
export function readRecord(record: string): Move[] {
  return movesArgument(record);
}

/** Moves as one line of text. */
export function writeRecord(moves: Moves): string {
  return writeRecordText(movesArgument(moves));
}

/** The moves of a FreeCell record in standard notation, with any automatic ones that it leaves out. */
export function readStandardNotation(start: Position, record: Moves): Move[] {
  return movesArgument(record, positionArgument(start));
}

/** Legal FreeCell moves as one line of standard notation: "85 8h 1a". */
export function writeStandardNotation(start: Position, moves: Moves): string {
  const first = positionArgument(start);
  return writeStandard(first, movesArgument(moves, first));
}

/** Finds a win, proves that there is none, or runs out of its limits. In Golf it finds par. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  const solution = solverWith(options)(wholePositionArgument(position));
  return { ...solution, moves: [...solution.moves] };
}

/**
 * Finds the move that lost a game, or in Golf each move that cost cards. With hidden cards it also tells a mistake
 * from bad luck. The limits apply to each position that is solved.
 */
export function review(start: Position, moves: Moves, options: ReviewOptions = {}): Review {
  const { stockFaceDown = false, ...limits } = reviewOptionsArgument(options);
  const first = wholePositionArgument(start);
  return reviewRecord(first, movesArgument(moves, first), solverWithin(limits), stockFaceDown);
}

/** The move of a player who sees only what has been face up since the start. Golf's stock counts as face down. */
export function advise(start: Position, moves: Moves = [], limits: Limits = {}): Advice {
  const effort = effortWithin(limits);
  const first = positionArgument(start);
  const positions = replayKnown(first, movesArgument(moves));
  const unseen = unseenAlong(positions, [...new Set([...unseenAtStart(first), ...(first.unknown ?? [])])]);
  return adviseFairly(viewOf(positions.at(-1) as Position, unseen.at(-1) ?? []), effort);
}

/** Judges every legal move, and says why the position is lost if it is. The limits apply to each position. */
export function analyze(position: Position, limits: Limits = {}): Analysis {
  const solver = solverWithin(limits);
  const start = wholePositionArgument(position);
  const analysis = answer(analyzeMoves(start), solver);
  if (analysis.verdict !== "unwinnable") return analysis;
  const { text, claims } = explain(start);
  return { ...analysis, why: { text, claims } };
}
