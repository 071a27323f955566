import { ACE, type Card, KING, PACK, rankOf } from "../../src/cards/card.ts";
import { builds } from "../../src/games/building/legality.ts";
import type { BuildingGame } from "../../src/games/building/rules.ts";
import { countCards, FOUNDATIONS, type Position, pile } from "../../src/games/position.ts";
import { gameOf } from "../../src/games/registry.ts";

/** What each thing on the table costs, where a card not yet cleared costs 1. */
const COSTS = {
  onLowerCard: 0.5,
  outOfSequence: 0.5,
  onWantedCard: 0.25,
  faceDown: 1,
  columnInUse: 1,
  cellInUse: 0.75,
  inReserveOrStock: 0.75,
};

function buildingClutter(game: BuildingGame, position: Position): number {
  let cost = COSTS.cellInUse * countCards(position, game.cells);
  cost += COSTS.inReserveOrStock * countCards(position, [...game.reserve, "s", "w"]);
  const wanted = FOUNDATIONS.map(
    (name, suit) => PACK[FOUNDATIONS.length * pile(position, name).length + suit],
  );
  for (const column of game.columns) {
    const cards = pile(position, column);
    const hidden = game.hiddenCount(position, column);
    cost += COSTS.faceDown * hidden;
    if (cards.length > 0 && game.rules.emptyColumnTakes === "any") cost += COSTS.columnInUse;
    let lowest = Infinity;
    for (let index = hidden; index < cards.length; index++) {
      const card = cards[index] as Card;
      const rank = rankOf(card);
      const beneath = index > hidden ? cards[index - 1] : undefined;
      if (rank > lowest) cost += COSTS.onLowerCard;
      if (beneath && !builds(game.rules, card, beneath)) cost += COSTS.outOfSequence;
      if (wanted.includes(card)) cost += COSTS.onWantedCard * (cards.length - 1 - index);
      lowest = Math.min(lowest, rank);
    }
  }
  return cost;
}

/** How far from won a position looks at a glance, by the usual advice for its family. */
export function glance(position: Position): number {
  const game = gameOf(position);
  return game.score(position) + (game.family === "building" ? buildingClutter(game, position) : 0);
}

/** What the advice on Golf's page makes of each thing on the table, on the same scale. */
const ADVISED_COSTS = {
  endCard: 0.5,
  endCardWithoutNeighbour: 1,
  emptyColumn: 0.5,
  /** For each card that a card lies on, so that the deepest column is dug first. */
  depth: 0.25,
};

/** Each rank that has only one neighbour, and that neighbour. */
const END_RANKS = new Map([
  [ACE, ACE + 1],
  [KING, KING - 1],
]);

/** A glance at a game of runs that do not wrap, by a player who has read the page's advice. */
export function advisedGlance(position: Position): number {
  const columns = gameOf(position).columns.map((name) => pile(position, name).map(rankOf));
  let cost = glance(position);
  for (const ranks of columns) {
    if (ranks.length === 0) cost += ADVISED_COSTS.emptyColumn;
    for (const [index, rank] of ranks.entries()) {
      cost += ADVISED_COSTS.depth * index;
      if (END_RANKS.has(rank)) cost += ADVISED_COSTS.endCard;
    }
  }
  const toCome = [...pile(position, "s"), ...pile(position, "w").slice(-1)].map(rankOf);
  const count = (ranks: readonly number[], wanted: number) => ranks.filter((rank) => rank === wanted).length;
  const inColumns = ([] as number[]).concat(...columns);
  for (const [end, neighbour] of END_RANKS) {
    const short = count(inColumns, end) - count(inColumns, neighbour) - count(toCome, neighbour);
    cost += ADVISED_COSTS.endCardWithoutNeighbour * Math.max(0, short);
  }
  return cost;
}
