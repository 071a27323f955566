import fc from "fast-check";
import { cardsOfSuit, PACK, rankOf, SUITS, suitOf } from "../../src/cards/card.ts";
import { LAST_DEAL, shuffle } from "../../src/cards/shuffle.ts";
import { markOf } from "../../src/games/game.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { gameFor } from "../../src/games/registry.ts";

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

/** Klondike with its low cards home, and the rest in a short deck and a few columns, whose face-up cards need not be in sequence. */
export function smallKlondikes(game, count, pileSize = 5) {
  const choices = fc.record({
    pack: fc.shuffledSubarray([...PACK], { minLength: PACK.length }),
    home: fc.array(fc.integer({ min: 5, max: 9 }), { minLength: 4, maxLength: 4 }),
    stock: fc.nat(pileSize),
    waste: fc.nat(pileSize),
    columns: fc.integer({ min: 2, max: 5 }),
    faceUp: fc.integer({ min: 1, max: 3 }),
  });
  return fc
    .sample(choices, { numRuns: count, unbiased: true })
    .map(({ pack, home, stock, waste, columns, faceUp }) => {
      const foundations = SUITS.map((suit, index) => [`f${suit}`, cardsOfSuit(suit).slice(0, home[index])]);
      const rest = pack.filter((card) => rankOf(card) > home[SUITS.indexOf(suitOf(card))]);
      const deck = { s: rest.splice(0, stock), w: rest.splice(0, waste) };
      const dealt = gameFor(game).columns.map((name, column) => [
        name,
        rest.filter((_, index) => index % columns === column),
      ]);
      return {
        ...dealPosition(game, 1),
        piles: { ...Object.fromEntries([...foundations, ...dealt]), ...deck },
        faceDown: Object.fromEntries(
          dealt.map(([name, cards]) => [name, Math.max(0, cards.length - faceUp)]),
        ),
      };
    });
}
