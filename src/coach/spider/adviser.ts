import { type Card, KING, rankOf } from "../../cards/card.ts";
import { type CardMove, type Move, namedSource, targetOf } from "../../games/move.ts";
import { type Column, type Position, pile, topCard } from "../../games/position.ts";
import { faceDownIn, isWon, legalMoves, positionKey, score } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { COLUMNS, fits, joins } from "../../games/spider/legality.ts";
import { numbered } from "../../games/spider/pieces.ts";
import { arrival, type Route, routeOf } from "../route.ts";
import { emptyColumns } from "./deed.ts";

/** What the adviser dislikes. A break is a card that lies on one that it does not fit, or on one unseen. */
const PRICES = {
  move: 2,
  /** One that can wait until another card has been seen. */
  laterMove: 1,
  offSuit: 14,
  break: 20,
  faceDown: 30,
  /** For each of a column's last few face-down cards, so that the column nearest to empty is dug first. */
  nearlyDug: 3,
  occupied: 8,
  card: 2,
  draw: 60,
};
const NEARLY_DUG = 3;
const WIDTH = 10;
/** The moves that it looks ahead without a gain. */
const PATIENCE = 5;

const ANY_CARD: Card = "AS";

interface Way {
  readonly position: Position;
  /** As far as the first card shown. Later moves only tell what the position is good for. */
  readonly moves: readonly Move[];
  /** The columns in which it turns a card up. */
  readonly shows: readonly Column[];
  readonly spent: number;
  readonly price: number;
}

/** The position with one face on every unseen card, so that nothing done with it can depend on them. */
function asSeen(position: Position): Position {
  const piles = gameOf(position).piles.map((name) => {
    const unseen = faceDownIn(position, name, true);
    return [name, pile(position, name).map((card, depth) => (depth < unseen ? ANY_CARD : card))];
  });
  return numbered({ ...position, piles: Object.fromEntries(piles) });
}

function priceOfPair(card: Card, parent: Card): number {
  if (!fits(card, parent)) return PRICES.break;
  return joins(card, parent) ? 0 : PRICES.offSuit;
}

function priceOfColumn(position: Position, column: Column): number {
  const faceDown = position.faceDown[column] ?? 0;
  const [base, ...others] = pile(position, column).slice(faceDown);
  if (!base) return 0;
  const footing = faceDown === 0 && rankOf(base) === KING ? PRICES.break / 2 : PRICES.break;
  const unseen = faceDown * PRICES.faceDown + Math.min(faceDown, NEARLY_DUG) * PRICES.nearlyDug;
  const pairs = others.reduce((sum, card, index) => sum + priceOfPair(card, others[index - 1] ?? base), 0);
  return PRICES.occupied + footing + unseen + pairs;
}

function priceOf(position: Position): number {
  const columns = COLUMNS.reduce((sum, column) => sum + priceOfColumn(position, column), 0);
  return columns + score(position) * PRICES.card;
}

/** A way, and one more move. */
function onward({ position: from, moves, spent, shows }: Way, move: CardMove): Way {
  const position = arrival({ from, move });
  const dug = COLUMNS.filter((column) => position.faceDown[column] !== from.faceDown[column]);
  const paid = spent + (shows.length > 0 ? PRICES.laterMove : PRICES.move);
  return {
    position,
    moves: shows.length > 0 ? moves : [...moves, move],
    shows: [...shows, ...dug],
    spent: paid,
    price: paid + priceOf(position),
  };
}

/** One empty column is as good as another, and nothing can be done with a card that is yet to be seen. */
function waysOn(way: Way): Way[] {
  const closed = [...way.shows, ...emptyColumns(way.position).slice(1)];
  const isOpen = (move: CardMove) =>
    !closed.some((column) => column === namedSource(move) || column === targetOf(move));
  return legalMoves(way.position).flatMap((move) =>
    move !== "draw" && isOpen(move) ? onward(way, move) : [],
  );
}

const cheapestFirst = (ways: readonly Way[]) => ways.toSorted((a, b) => a.price - b.price);

/** The way on to a draw, if there is one, with each empty column filled as cheaply as it can be. */
function drawing(way: Way): Way[] {
  const { length } = emptyColumns(way.position);
  if (!topCard(way.position, "s") || way.shows.length > 0) return [];
  if (length === 0) return [{ ...way, moves: [...way.moves, "draw"], price: way.price + PRICES.draw }];
  const fillings = waysOn(way).filter(({ position }) => emptyColumns(position).length < length);
  return cheapestFirst(fillings).slice(0, 1).flatMap(drawing);
}

/** A beam search for the best way to see more cards. Failing any, it is the way to the tidiest table. */
function planFrom(start: Position): readonly Move[] {
  const seen = new Set([positionKey(start)]);
  const endings: Way[] = [];
  let tidiest: Way = { position: start, moves: [], shows: [], spent: 0, price: priceOf(start) };
  let beam = [tidiest];
  for (let stale = 0; stale < PATIENCE && beam.length > 0; ) {
    const ways = cheapestFirst(beam.flatMap(waysOn)).filter(
      ({ position }) => seen.size < seen.add(positionKey(position)).size,
    );
    endings.push(...drawing(beam[0] as Way), ...ways.filter(({ shows }) => shows.length > 0).slice(0, 1));
    beam = ways.slice(0, WIDTH);
    const [best = tidiest] = beam;
    stale = best.price < tidiest.price ? 0 : stale + 1;
    if (stale === 0) tidiest = best;
  }
  return (isWon(tidiest.position) ? tidiest : (cheapestFirst(endings)[0] ?? tidiest)).moves;
}

/** Advises on Spider from the face-up cards alone. It proves nothing. */
export class SpiderAdviser {
  /** Kept to, since a search from each position on the way might change its mind for ever. */
  private route: Route = [];

  /** Moves that end where a card is shown. None if it sees no way on. */
  plan(position: Position): Move[] {
    const seen = asSeen(position);
    const key = positionKey(seen);
    const along = this.route.findIndex(
      ({ from }) => from.variant === seen.variant && positionKey(from) === key,
    );
    this.route = along < 0 ? routeOf(seen, planFrom(seen)) : this.route.slice(along);
    return this.route.map(({ move }) => move);
  }
}
