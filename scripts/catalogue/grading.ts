import type { Grade } from "../../src/attempt/attempt.ts";
import { PACK } from "../../src/cards/card.ts";
import type { Catalogue, CatalogueId } from "../../src/coach/catalogue.ts";
import type { Position, Variant } from "../../src/games/position.ts";
import { difficulty } from "./difficulty.ts";
import { fairGames } from "./fair.ts";
import { cached } from "./files.ts";
import { carelessTries, isGradedByForgiveness } from "./forgiveness.ts";
import { isGentle } from "./gentle.ts";
import { difficulties, outcomes, quantile, randomFor } from "./measures.ts";
import { gameIn, SIZES } from "./sizes.ts";
import { spiderHardness } from "./spider-player.ts";

const CARELESS_STARTS = 16;
const MEDIAN_DEALS = 300;

function firstDeals(count: number, passes: (deal: number) => boolean): number[] {
  const found: number[] = [];
  for (let deal = 1; found.length < count; deal++) if (passes(deal)) found.push(deal);
  return found;
}

/** Higher is harder. By forgiveness it is the careless starts that lose, and the fallible player only breaks ties. */
export function hardness(start: Position, deal: number): number {
  if (start.game === "spider") return spiderHardness(start, randomFor("grading", deal));
  if (!isGradedByForgiveness(start)) return difficulty(start);
  const tries = Array.from({ length: CARELESS_STARTS }, carelessTries(start, randomFor("grading", deal)));
  return tries.filter((isForgiven) => !isForgiven).length + difficulty(start) / (PACK.length + 1);
}

/** A deal can forgive a careless start only because little can move, so the fallible player must get on in it too. */
function gentleDeals(game: Variant, count: number, winnable: readonly number[]): number[] {
  const difficultyOf = difficulties(game);
  const median = quantile(winnable.slice(0, MEDIAN_DEALS).map(difficultyOf), 1 / 2);
  const passes = cached(game, "gentle", (start, deal) => isGentle(start, randomFor("gentle", deal)));
  return firstDeals(count, (deal) => passes(deal) && difficultyOf(deal) <= median);
}

/** Finds the Gentle deals, and splits the other winnable ones into thirds, as nearly as it can while equals share a grade. */
export function grade(id: CatalogueId): Catalogue {
  const game = gameIn(id);
  const size = SIZES[id];
  const outcomeOf = outcomes(game, size.gradedNodes ?? size.nodes);
  const fairGameOf = size.isFair && fairGames(game);
  const winnable = firstDeals(
    size.graded,
    (deal) => outcomeOf(deal).verdict === "winnable" && (!fairGameOf || fairGameOf(deal).left === 0),
  );
  const gentle = size.gentle > 0 ? gentleDeals(game, size.gentle, winnable) : [];
  const deals = winnable.filter((deal) => !gentle.includes(deal));
  const measured = deals.map(cached(game, "hardness", hardness));
  const [easy, medium] = [quantile(measured, 1 / 3), quantile(measured, 2 / 3)];
  const gradeOf = (value: number): Grade => (value <= easy ? "easy" : value <= medium ? "medium" : "hard");
  const initials = new Map(measured.map((value, index) => [deals[index], gradeOf(value)[0]]));
  return {
    grades: Array.from({ length: deals.at(-1) ?? 0 }, (_, index) => initials.get(index + 1) ?? "-").join(""),
    gentle,
  };
}
