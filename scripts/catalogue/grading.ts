import { GRADES, type Grade } from "../../src/attempt/attempt.ts";
import { type Catalogue, gradedDeals } from "../../src/coach/catalogue.ts";
import type { GameId } from "../../src/games/position.ts";
import { cached } from "./files.ts";
import { difficulties, quantile } from "./measures.ts";
import { simpleScore } from "./simple-player.ts";

/** Splits winnable deals into thirds, as nearly as it can while equal difficulties share a grade. */
export function grade(game: GameId, deals: readonly number[]): Catalogue {
  const measured = deals.map(difficulties(game));
  const [easy, medium] = [quantile(measured, 1 / 3), quantile(measured, 2 / 3)];
  const gradeOf = (cards: number): Grade => (cards <= easy ? "easy" : cards <= medium ? "medium" : "hard");
  const initials = new Map(measured.map((cards, index) => [deals[index], gradeOf(cards)[0]]));
  return {
    grades: Array.from({ length: deals.at(-1) ?? 0 }, (_, index) => initials.get(index + 1) ?? "-").join(""),
  };
}

/** How the simple player fares on each grade, as a line of a table. */
export function checkGrades(game: GameId, catalogue: Catalogue): string {
  const scoreOf = cached(game, "simple", simpleScore);
  const cells = GRADES.map((name) => {
    const scores = gradedDeals(catalogue, name).map(scoreOf);
    const mean = scores.reduce((sum, cards) => sum + cards, 0) / scores.length;
    const variance = scores.reduce((sum, cards) => sum + (cards - mean) ** 2, 0) / (scores.length - 1);
    const margin = 1.96 * Math.sqrt(variance / scores.length);
    const won = scores.filter((cards) => cards === 0).length;
    return `${name} ${mean.toFixed(1)} ± ${margin.toFixed(1)} left, ${won} of ${scores.length} won`;
  });
  return cells.join(" | ");
}
