import { type Card, isCard } from "../cards/card.ts";
import { isSafeHome } from "../games/building/safety.ts";
import {
  type CardMove,
  type Move,
  moveBetween,
  movedCard,
  moveOf,
  namedSource,
  sourceOf,
  type Target,
  targetOf,
} from "../games/move.ts";
import {
  type Column,
  isCell,
  isColumn,
  isFoundation,
  type Position,
  pileOf,
  topCard,
} from "../games/position.ts";
import { isWon, positionKey, refusal } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";

/** A move, with the position that it is made in. */
export interface Leg {
  readonly from: Position;
  readonly move: Move;
}

export type Route = readonly Leg[];

/** The moves must be legal. */
export function routeOf(start: Position, moves: readonly Move[]): Leg[] {
  let position = start;
  return moves.map((move) => {
    const from = position;
    position = arrival({ from, move });
    return { from, move };
  });
}

export function arrival({ from, move }: Leg): Position {
  return gameOf(from).apply(from, move);
}

/** In the columns alone. */
export function faceDownCount(position: Position): number {
  const game = gameOf(position);
  return game.columns.reduce((sum, column) => sum + game.hiddenCount(position, column), 0);
}

export function cardOf({ move }: Leg): Card | undefined {
  return move === "draw" ? undefined : movedCard(move);
}

/** Both cards of a pair, or the one that moves. */
export function cardsOf({ move }: Leg): Card[] {
  return move === "draw" ? [] : [movedCard(move), targetOf(move)].filter(isCard);
}

/** The card that the moved one is put on, in a column. */
export function parentOf({ from, move }: Leg): Card | undefined {
  const target = move === "draw" ? undefined : targetOf(move);
  return target && isColumn(target) ? topCard(from, target) : undefined;
}

export function goesHome({ move }: Leg): boolean {
  return move !== "draw" && targetOf(move) === "f";
}

/** Whether the move sends a card home in a way that can never lose the game. */
export function isSafe(leg: Leg): boolean {
  const game = gameOf(leg.from);
  return game.family === "building" && goesHome(leg) && isSafeHome(game, leg.from, cardOf(leg) as Card);
}

/** Whether the card can go straight back, which leaves everything as it was. */
export function canBeUndone(leg: Leg): boolean {
  const card = cardOf(leg);
  const column = leg.move !== "draw" && namedSource(leg.move);
  if (card && column) {
    const back = {
      from: arrival(leg),
      move: moveBetween(card, targetOf(leg.move as CardMove) as Column, column),
    };
    return !refusal(back.from, back.move) && positionKey(arrival(back)) === positionKey(leg.from);
  }
  if (!card || gameOf(leg.from).family !== "building") return false;
  const source = pileOf(leg.from, card);
  const back = isFoundation(source) ? "f" : isColumn(source) || isCell(source) ? source : undefined;
  const after = arrival(leg);
  const turnsCard = after.faceDown[source] !== leg.from.faceDown[source];
  return back !== undefined && !turnsCard && !refusal(after, moveOf(card, back));
}

const isHome = (position: Position, card: Card) => isFoundation(pileOf(position, card));

export function isTakeBack({ from, move }: Leg): boolean {
  return move !== "draw" && isFoundation(sourceOf(from, move));
}

/** Whether two legs take the same card to the same kind of place. */
export function isAlike(a: Leg, b: Leg): boolean {
  return cardOf(a) === cardOf(b) && parentOf(a) === parentOf(b) && goesHome(a) === goesHome(b);
}

/** The route without its first move that is like the one made. */
export function withoutLeg<L extends Leg>(route: readonly L[], made: Leg): readonly L[] {
  const index = route.findIndex((leg) => isAlike(leg, made));
  return index < 0 ? route : route.toSpliced(index, 1);
}

/** Where a leg's card should go now that columns and cells may have changed places. */
function retarget(position: Position, leg: Leg, move: CardMove): Target | undefined {
  const parent = parentOf(leg);
  if (parent) {
    const place = pileOf(position, parent);
    // When a parent has gone home safely, the card that would have lain on it can go home too.
    if (isFoundation(place)) return "f";
    return isColumn(place) && topCard(position, place) === parent ? place : undefined;
  }
  const target = targetOf(move);
  if (target === "f") return target;
  const game = gameOf(position);
  const places = isCell(target) && game.family === "building" ? game.cells : game.columns;
  const empty = places.filter((place) => !topCard(position, place));
  return empty.find((place) => place === target) ?? empty[0];
}

/** What is left of a route when other moves have been made in place of its first, if that still wins. */
export function resume<L extends Leg>(route: readonly L[], made: Route): readonly L[] | undefined {
  const last = made.at(-1);
  return last ? retrace(arrival(last), made.reduce<readonly L[]>(withoutLeg, route)) : route;
}

/** A winning route of a building game, adapted to a nearby position; nothing if it no longer wins. */
export function retrace<L extends Leg>(start: Position, route: readonly L[]): readonly L[] | undefined {
  const legs: L[] = [];
  let position = start;
  for (const leg of route) {
    if (isWon(position)) break;
    let { move } = leg;
    if (move !== "draw") {
      const card = movedCard(move);
      const target = retarget(position, leg, move);
      if (isHome(position, card) && (target === "f" || !isTakeBack(leg))) continue;
      if (!target) return undefined;
      move = moveOf(card, target);
    }
    if (refusal(position, move)) return undefined;
    legs.push({ ...leg, from: position, move });
    position = arrival({ from: position, move });
  }
  return isWon(position) ? legs : undefined;
}
