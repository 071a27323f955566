import { OpenhandError, quote } from "../error.ts";
import { isMove, type Move } from "../games/move.ts";

export const MOST_MOVES = 20_000;

function spelled(text: string): string {
  const lower = text.toLowerCase();
  return lower.replace(/\b(10|[2-9atjqk])([cdhs])\b/g, (_, rank: string, suit: string) =>
    `${rank === "10" ? "t" : rank}${suit}`.toUpperCase(),
  );
}

/** Reads one move, in either case and with `10` or `T`. */
export function parseMove(text: string, where = ""): Move {
  const move = spelled(text.trim());
  if (isMove(move)) return move;
  throw new OpenhandError(`${quote(text)}${where} is not a move. Moves look like 7H-t3, 7H-f or draw.`);
}

/** Reads moves separated by white space or commas. */
export function parseRecord(text: string): Move[] {
  const words: string[] = [];
  for (const [word] of text.matchAll(/[^\s,]+/g)) {
    if (words.push(word) > MOST_MOVES) throw new OpenhandError("A record can hold at most 20,000 moves.");
  }
  return words.map((word, index) => parseMove(word, ` (move ${index + 1})`));
}

export function writeRecord(moves: readonly Move[]): string {
  return moves.join(" ");
}
