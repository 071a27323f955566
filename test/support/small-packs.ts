import fc from "fast-check";
import { cardsOfSuit, rankOf, SUITS, suitOf } from "../../src/cards/card.ts";
import { LAST_DEAL, shuffle } from "../../src/cards/shuffle.ts";
import { markOf } from "../../src/games/game.ts";

/** Positions of an open building game with each suit home up to a rank of its own, and the other cards dealt out. */
export function smallPacks(game, count, { home = { min: 7, max: 11 }, fillsCells = false } = {}) {
  const ranks = fc.array(fc.integer(home), { minLength: 4, maxLength: 4 });
  return fc.sample(fc.tuple(fc.integer({ min: 1, max: LAST_DEAL }), ranks), count).map(([deal, tops]) => {
    const cards = shuffle(deal).filter((card) => rankOf(card) > tops[SUITS.indexOf(suitOf(card))]);
    const piles = Object.fromEntries([
      ...SUITS.map((suit, index) => [`f${suit}`, cardsOfSuit(suit).slice(0, tops[index])]),
      ...game.cells.map((name) => [name, cards.splice(0, Number(fillsCells))]),
      ...game.reserve.map((name) => [name, cards.splice(0, 1)]),
      ...game.columns.map((name, column) => [
        name,
        cards.filter((_, at) => at % game.columns.length === column),
      ]),
    ]);
    return { ...markOf(game), piles, faceDown: {}, redeals: 0 };
  });
}
