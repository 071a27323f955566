import { OpenhandError, quote } from "../error.ts";
import { isMove, type Move } from "../games/move.ts";
import type { GameId, Position } from "../games/position.ts";
import { hasStandardNotation, isStandardMove, readStandard } from "./standard.ts";
import { withCardsJoined, withSuitLetters } from "./suits.ts";

export const MOST_MOVES = 20_000;

function spelled(text: string): string {
  const lower = withSuitLetters(text).toLowerCase();
  return lower.replace(/\b(10|[2-9atjqk])([cdhs])\b/g, (_, rank: string, suit: string) =>
    `${rank === "10" ? "t" : rank}${suit}`.toUpperCase(),
  );
}

/** Reads one move, in either case and with `10` or `T`. */
export function parseMove(text: string, where = "", game?: GameId): Move {
  const move = spelled(text.trim());
  if (isMove(move)) return move;
  const examples = (game ? game === "spider" : text.includes("@")) ? "7S@t2-t5" : "7H-t3, 7H-f";
  throw new OpenhandError(`${quote(text)}${where} is not a move. Moves look like ${examples} or draw.`);
}

/** Reads a list of moves, one to an item. From a `start` in FreeCell, they may be in standard notation. */
export function parseMoves(words: readonly string[], start?: Position): Move[] {
  if (words.length > MOST_MOVES) throw new OpenhandError("A record can hold at most 20,000 moves.");
  if (start && hasStandardNotation(start.game) && words.every((word) => isStandardMove(start, word)))
    return readStandard(start, words);
  return words.map((word, index) => parseMove(word, ` (move ${index + 1})`, start?.game));
}

/** Reads moves separated by white space, commas, or the plus signs of a link. */
export function parseRecord(text: string, start?: Position): Move[] {
  // Enough to be over the limit even with an empty word at each end; the rest is never split.
  return parseMoves(
    withCardsJoined(text)
      .split(/[\s,+]+/, MOST_MOVES + 3)
      .filter(Boolean),
    start,
  );
}

export function writeRecord(moves: readonly Move[]): string {
  return moves.join(" ");
}
