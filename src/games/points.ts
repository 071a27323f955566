import { KING, PACK } from "../cards/card.ts";
import type { BuildingGame } from "./building/rules.ts";
import { type Move, movedCard, targetOf } from "./move.ts";
import { isFoundation, type Position, pile, pileNumber, pileOf } from "./position.ts";
import { type Game, gameOf } from "./registry.ts";
import { hasPoints, type ScoredId } from "./scored.ts";

interface Played {
  readonly start: Position;
  readonly steps: readonly { readonly move: Move; readonly position: Position }[];
}

/** What a move earns. `run` counts the moves since the last draw, this one included. */
type Scheme = (before: Position, move: Move, after: Position, run: number) => number;

const klondike: Scheme = (before, move, after) => {
  if (move === "draw") {
    const { draw } = (gameOf(before) as BuildingGame).rules;
    return draw === 1 && pile(before, "s").length === 0 ? -100 : 0;
  }
  const from = pileOf(before, movedCard(move));
  const turnedUp = after.faceDown[from] === before.faceDown[from] ? 0 : 5;
  if (targetOf(move) === "f") return turnedUp + 10;
  return from === "w" ? 5 : isFoundation(from) ? -15 : turnedUp;
};

const PEAKS = 3;

const tripeaks: Scheme = (before, move, _after, run) =>
  move === "draw" ? 0 : run + (pileNumber(pileOf(before, movedCard(move))) <= PEAKS ? 15 : 0);

const spider: Scheme = (before, _move, after) =>
  (100 * (pile(after, "f").length - pile(before, "f").length)) / KING - 1;

/** Each with the points at the start, and the fewest that there can be. */
const SCHEMES: Readonly<Record<ScoredId, readonly [Scheme, first: number, least: number]>> = {
  klondike: [klondike, 0, 0],
  tripeaks: [tripeaks, 0, 0],
  spider: [spider, 500, -Infinity],
};

/** By the game's standard scheme, if it has one. */
export function pointsOf({ start, steps }: Played): number | undefined {
  const game = gameOf(start);
  if (!hasPoints(game)) return undefined;
  const [scheme, first, least] = SCHEMES[game.usualId];
  let run = 0;
  return steps.reduce((points, { move, position }, index) => {
    run = move === "draw" ? 0 : run + 1;
    return Math.max(least, points + scheme(steps[index - 1]?.position ?? start, move, position, run));
  }, first);
}

/** Vegas is played with as many passes as there are cards to a draw. */
export const suitsVegas = (game: Game) =>
  game.family === "building" && game.rules.redeals + 1 === game.rules.draw;

export const vegasPoints = (cardsLeft: number) => 5 * (PACK.length - cardsLeft) - PACK.length;
