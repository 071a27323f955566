import type { Board } from "./board.ts";
import { CARDS, FLOOR, NO_CARD, rankIndex, stepOf } from "./cards.ts";

/** A rough measure of the work left. It orders the search and never prunes it. */
export function estimate(board: Board): number {
  const { under, over, kinship } = board;
  let cost = 2 * board.cardsLeft - 3 * board.emptyCells - 6 * board.emptyColumns + 100;
  for (let base = 0; base < CARDS; base++) {
    if (under[base] !== FLOOR) continue;
    let lowest = rankIndex(base);
    for (let card = over[base] as number; card !== NO_CARD; card = over[card] as number) {
      if (!kinship.builds[stepOf(card, under[card] as number)]) cost += 3;
      if (rankIndex(card) > lowest) cost += 3;
      else lowest = rankIndex(card);
    }
  }
  return cost;
}
