import { type Card, rankOf, suitOf } from "../../src/cards/card.ts";
import { type Position, pile } from "../../src/games/position.ts";
import { gameOf } from "../../src/games/registry.ts";

const SUITS = "HDCS";

const numberOf = (card: Card) => (rankOf(card) - 1) * SUITS.length + SUITS.indexOf(suitOf(card));

/**
 * A Klondike deal as lonelybot's `exact` seed: the number of its shuffle, whose digits in the factorial
 * base say where each card was swapped to. The order is column by column, then the stock as it is drawn.
 */
export function lonelybotSeed(start: Position): string {
  const columns = gameOf(start).columns.flatMap((name) => pile(start, name));
  const order = [...columns, ...pile(start, "s").toReversed()].map(numberOf);
  let seed = 0n;
  while (order.length > 1) {
    const choices = order.length;
    const place = order.indexOf(choices - 1);
    seed = seed * BigInt(choices) + BigInt(place);
    order[place] = order.at(-1) as number;
    order.pop();
  }
  return String(seed);
}
