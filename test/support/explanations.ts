import { mistakesIn } from "../../bench/coach/mistakes.ts";
import { explain } from "../../src/coach/why/why.ts";

const REVIEW_NODES = 100_000;

/** Of the fallible player's mistake at a move of a deal, or else of the first. */
export function explanationOf(game, deal, move = undefined) {
  const mistake = mistakesIn(game, deal, REVIEW_NODES).find(({ index }) => index === (move ?? index));
  return explain(mistake.position, mistake);
}
