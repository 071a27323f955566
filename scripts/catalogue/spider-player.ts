import { type Card, rankOf } from "../../src/cards/card.ts";
import { faceDownCount } from "../../src/coach/route.ts";
import { type CardMove, type Move, movedCard, namedSource, targetOf } from "../../src/games/move.ts";
import { type Column, type Position, pile, topCard } from "../../src/games/position.ts";
import { legalMoves, score } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { fits, joins } from "../../src/games/spider/legality.ts";

/** What the player makes of each thing that a move does. A draw is worth nothing. */
const WORTH = {
  builds: 4,
  buildsInSuit: 1,
  turnsUp: 1,
  emptiesColumn: 1.5,
  fillsColumn: 0.5,
  /** For each rank of the card moved, so that high cards go first and leave room for low ones. */
  rank: 0.15,
  /** Taking a card off one that it fits is only a way to fill a column before a draw. */
  idle: -10,
};
const MISJUDGEMENT = 1.5;
/** Far more than a win takes. */
const MOST_MOVES = 500;
const TRIES = 12;

/** Goes by face-up cards alone. Nothing for a move that the player would never make. */
function worthOf(position: Position, move: CardMove): number | undefined {
  const [card, from] = [movedCard(move), namedSource(move) as Column];
  const height = pile(position, from).lastIndexOf(card);
  const isOnShown = height > (position.faceDown[from] ?? 0);
  const left = isOnShown ? (pile(position, from)[height - 1] as Card) : undefined;
  const parent = topCard(position, targetOf(move) as Column);
  if (left && fits(card, left)) {
    if (!parent) return topCard(position, "s") ? WORTH.idle : undefined;
    return joins(card, parent) && !joins(card, left) ? WORTH.builds : undefined;
  }
  if (!parent && height === 0) return undefined;
  const leaving = height === 0 ? WORTH.emptiesColumn : isOnShown ? 0 : WORTH.turnsUp;
  const landing = parent ? WORTH.builds + (joins(card, parent) ? WORTH.buildsInSuit : 0) : WORTH.fillsColumn;
  return leaving + landing + WORTH.rank * rankOf(card);
}

/** Once it has begun to fill columns for a draw, the player goes through with that. */
function choice(position: Position, isFilling: boolean, random: () => number) {
  const rated = legalMoves(position).flatMap((move) => {
    const worth = move === "draw" ? 0 : worthOf(position, move);
    if (worth === undefined || (isFilling && worth > 0)) return [];
    return { move, rating: move === "draw" ? worth : worth + MISJUDGEMENT * random() };
  });
  return rated.sort((a, b) => b.rating - a.rating)[0];
}

/** One try at Spider by a player who looks no move ahead, never undoes, and draws when nothing else helps. */
export function trySpider(start: Position, random: () => number): { moves: Move[]; end: Position } {
  const moves: Move[] = [];
  let end = start;
  for (let next = choice(end, false, random); next && moves.length < MOST_MOVES; ) {
    moves.push(next.move);
    end = gameOf(end).apply(end, next.move);
    next = choice(end, next.rating < 0, random);
  }
  return { moves, end };
}

/** How many cards one more try turns up. */
export const cardsTurnedUp = (start: Position, random: () => number) =>
  faceDownCount(start) - faceDownCount(trySpider(start, random).end);

/** The mean of the cards left, with those still face down counted twice: with more than one suit, few tries finish a run. */
export function spiderHardness(start: Position, random: () => number): number {
  const ends = Array.from({ length: TRIES }, () => trySpider(start, random).end);
  return ends.reduce((sum, end) => sum + score(end) + faceDownCount(end), 0) / TRIES;
}
