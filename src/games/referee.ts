import { shuffle } from "../cards/shuffle.ts";
import { OpenhandError } from "../error.ts";
import { type Move, namedSource } from "./move.ts";
import { type PileName, type Position, pile, type Variant } from "./position.ts";
import { gameFor, gameOf } from "./registry.ts";

/** `over` is a game not won in which no move is legal. */
export type Status = "playing" | "won" | "over";

export function dealPosition(variant: Variant, deal: number): Position {
  const game = gameFor(variant);
  return game.deal(shuffle(deal, game.pack));
}

export function score(position: Position): number {
  return gameOf(position).score(position);
}

export function isWon(position: Position): boolean {
  return score(position) === 0;
}

export function legalMoves(position: Position): Move[] {
  return isWon(position) ? [] : gameOf(position).moves(position);
}

export function status(position: Position): Status {
  if (isWon(position)) return "won";
  return legalMoves(position).length > 0 ? "playing" : "over";
}

export function hidesCards(position: Position): boolean {
  const game = gameOf(position);
  return game.piles.some((name) => game.hiddenCount(position, name) > 0);
}

/** By the rules, or by the setting that turns Golf's stock over. */
export function faceDownIn(position: Position, name: PileName, stockFaceDown: boolean): number {
  const game = gameOf(position);
  const isConcealed = stockFaceDown && game.family === "run" && name === "s";
  return isConcealed ? pile(position, "s").length : game.hiddenCount(position, name);
}

/** Why a move is illegal, or nothing if it is legal. */
export function refusal(position: Position, move: Move): string | undefined {
  if (isWon(position)) return "The game is already won";
  const game = gameOf(position);
  if (move !== "draw" && namedSource(move) && game.family !== "spider")
    return "Only Spider names columns with @";
  return game.refusal(position, move);
}

function playOrThrow(position: Position, move: Move, label: string): Position {
  const reason = refusal(position, move);
  if (reason) throw new OpenhandError(`${label} is illegal. ${reason}.`, "illegal-move");
  return gameOf(position).apply(position, move);
}

export function play(position: Position, move: Move): Position {
  return playOrThrow(position, move, move);
}

/** The start, then the position after each move. Throws at the first illegal one. */
export function replay(start: Position, moves: readonly Move[]): Position[] {
  const positions = [start];
  let position = start;
  for (const [index, move] of moves.entries()) {
    position = playOrThrow(position, move, `Move ${index + 1}, ${move},`);
    positions.push(position);
  }
  return positions;
}

export function positionAfter(start: Position, moves: readonly Move[]): Position {
  return replay(start, moves).at(-1) ?? start;
}

/** Equal for two positions of a game exactly when they are the same, the order of discards aside. */
export function positionKey(position: Position): string {
  const game = gameOf(position);
  const piles = game.piles.map((name) => {
    if (name === "f") return "";
    const cards = pile(position, name);
    return name === "w" && game.family === "run"
      ? cards.at(-1)
      : `${position.faceDown[name] || ""}${cards.join("")}`;
  });
  return `${position.redeals}/${piles.join("/")}`;
}
