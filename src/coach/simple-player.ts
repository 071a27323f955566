import type { Card } from "../cards/card.ts";
import { builds } from "../games/building/legality.ts";
import { type Position, pile, pileOf } from "../games/position.ts";
import { legalMoves, play, positionKey, score } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { cardOf, goesHome, isTakeBack, type Leg, parentOf } from "./route.ts";

const MOST_MOVES = 400;

/** Lower comes first: clear a card, build, use a space, draw. Nothing for a move that it never makes. */
function priority(leg: Leg): number | undefined {
  const game = gameOf(leg.from);
  if (leg.move === "draw") return 3;
  if (game.family !== "building" || goesHome(leg)) return 0;
  if (isTakeBack(leg)) return undefined;
  const card = cardOf(leg) as Card;
  const source = pileOf(leg.from, card);
  const cards = pile(leg.from, source);
  const index = cards.indexOf(card);
  const inColumn = game.columns.some((column) => column === source);
  const beneath = inColumn && index > game.hiddenCount(leg.from, source) ? cards[index - 1] : undefined;
  if (beneath && builds(game.rules, card, beneath)) return undefined;
  if (parentOf(leg)) return 1;
  return index > 0 || source === "w" || game.reserve.includes(source) ? 2 : undefined;
}

/**
 * The cards left by a player with no judgement, look-ahead or luck, who makes the leftmost move of the
 * most obvious kind. It is a yardstick for the grades and for the fair player, and has no part in either.
 */
export function simpleScore(start: Position): number {
  const seen = new Set<string>();
  let from = start;
  while (seen.size < MOST_MOVES && !seen.has(positionKey(from))) {
    seen.add(positionKey(from));
    const rated = legalMoves(from).map((move) => ({ move, order: priority({ from, move }) ?? Infinity }));
    const [first] = rated.filter(({ order }) => order < Infinity).sort((a, b) => a.order - b.order);
    if (first) from = play(from, first.move);
  }
  return score(from);
}
