import type { Position } from "../../src/games/position.ts";
import { solve } from "../../src/solver/solve.ts";
import { fallibleTries } from "./difficulty.ts";
import { carelessTries, everyFirstMoveWins, isGradedByForgiveness } from "./forgiveness.ts";
import { advisedGlance } from "./glance.ts";

/** Shares of tries that go well: the least that Gentle promises, and one that should usually pass. */
export interface Standard {
  readonly promised: number;
  readonly sought: number;
}

const FORGIVING: Standard = { promised: 0.85, sought: 0.95 };
const NEARLY_CLEARING: Standard = { promised: 0.6, sought: 0.85 };

/** The most cards that count as nearly cleared. */
export const NEARLY_CLEAR = 2;

/** The odds for `sought` against `promised` at which the tries stop. There are always more deals, so it gives up early. */
const PASS_ODDS = 100;
const FAIL_ODDS = 1 / 2;

/**
 * Wald's sequential test. A deal that falls short of the promise passes less than once in 100 however lucky its
 * first tries, and most deals are dropped after one or two.
 */
export function meets({ promised, sought }: Standard, goesWell: () => boolean): boolean {
  let odds = 1;
  while (odds > FAIL_ODDS && odds < PASS_ODDS) {
    odds *= goesWell() ? sought / promised : (1 - sought) / (1 - promised);
  }
  return odds >= PASS_ODDS;
}

/** The cheaper test comes first in each. */
export function isGentle(start: Position, random: () => number): boolean {
  if (isGradedByForgiveness(start)) {
    return meets(FORGIVING, carelessTries(start, random)) && everyFirstMoveWins(start);
  }
  const cardsLeft = fallibleTries(start, random, advisedGlance);
  return (
    meets(NEARLY_CLEARING, () => cardsLeft() <= NEARLY_CLEAR) &&
    solve(start, { line: false }).verdict === "winnable"
  );
}
