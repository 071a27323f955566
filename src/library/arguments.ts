import * as v from "valibot";
import { OpenhandError, quote } from "../error.ts";
import { findGame } from "../games/find.ts";
import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import type { Game } from "../games/registry.ts";
import { parseMoves, parseRecord } from "../notation/record.ts";

/** A record as text, which may be a single move, or as a list of moves. */
export type Moves = string | readonly string[];

/** Types do not stop plain JavaScript, so each argument is checked again as it arrives. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, message: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new OpenhandError(path ? `${message} The fault is at ${quote(path)}.` : message);
}

export function gameArgument(name: unknown): Game {
  return findGame(checked(v.string(), name, 'A game is given by its name, such as "somerset".'));
}

export function dealArgument(deal: unknown): number {
  return checked(v.number(), deal, "A deal is given by its number, such as 24.");
}

export function boardArgument(board: unknown): string | Uint8Array {
  return checked(
    v.union([v.string(), v.instance(Uint8Array)]),
    board,
    "A board is a string or a Uint8Array.",
  );
}

export function movesArgument(moves: unknown, start?: Position): Move[] {
  if (typeof moves === "string") return parseRecord(moves, start);
  return parseMoves(checked(v.array(v.string()), moves, "Moves are a string or an array of strings."), start);
}
