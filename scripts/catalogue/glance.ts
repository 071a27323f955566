import { type Card, PACK, rankOf } from "../../src/cards/card.ts";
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
