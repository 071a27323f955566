import { playFairly } from "../../src/coach/fair/game.ts";
import { type Identity, span } from "../../src/games/game.ts";
import type { Position, Variant } from "../../src/games/position.ts";
import { fairGame } from "../../src/games/view.ts";
import { type Evidence, termsOf } from "../../src/solver/fair/calibration.ts";
import { regress } from "../logistic.ts";
import { cached } from "./files.ts";

/** Positions that follow one another say much the same, so only every so many cards shown are looked at. */
const CARDS_BETWEEN_LOOKS = 3;
const SWEEPS = 2000;

/** Golf is seldom cleared, so it needs more deals for as many wins. */
const FITTING_DEALS = { klondike: 700, "klondike-3": 700, tripeaks: 1000, pyramid: 1000, golf: 3000 };
/** For each of Klondike's limits on passes. */
const FEWER_FITTING_DEALS = 200;

/** A game of the fair player's: the cards that it left, and what its trials said along the way. */
export function watchFairGame(start: Position): { left: number; looks: Evidence[] } {
  const looks: Evidence[] = [];
  let nextLook = Infinity;
  const { score } = playFairly(start, (thought) => {
    const { length } = thought.unseen;
    if (length > nextLook || length <= 1) return;
    looks.push(thought.evidence() as Evidence);
    nextLook = length - CARDS_BETWEEN_LOOKS;
  });
  return { left: score, looks };
}

export const fairGames = (game: Variant) => cached(game, "watched", watchFairGame);

/** The weights that turn what trials say into how often the fair player goes on to win. */
export function fitChances({ id, variant, usualId }: Identity): number[] {
  const deals = usualId === "klondike" && variant !== id ? FEWER_FITTING_DEALS : FITTING_DEALS[fairGame(id)];
  const signed = span(1, deals)
    .map(fairGames(variant))
    .flatMap(({ left, looks }) =>
      looks.map((look) => termsOf(look).map((term) => (left === 0 ? term : -term))),
    );
  return regress(signed, SWEEPS).map((weight) => Number(weight.toFixed(3)));
}
