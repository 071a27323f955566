import { GRADES } from "../../src/attempt/attempt.ts";
import { type Catalogue, type GradeFigures, gradedDeals } from "../../src/coach/catalogue.ts";
import { simpleScore } from "../../src/coach/simple-player.ts";
import type { Position, Variant } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { fallibleTries } from "./difficulty.ts";
import { cached } from "./files.ts";
import { carelessTries, isGradedByForgiveness } from "./forgiveness.ts";
import { NEARLY_CLEAR } from "./gentle.ts";
import { advisedGlance } from "./glance.ts";
import { meanOverDeals, randomFor } from "./measures.ts";
import { cardsTurnedUp } from "./spider-player.ts";

/** Of each grade, from its first. */
const DEALS = 300;
const TRIES = 4;
/** Gentle makes a promise of each deal, so each is tried enough to show a bad one. */
const GENTLE_TRIES = 40;

type Measure = GradeFigures["measure"];

function measureOf(start: Position): Measure {
  if (isGradedByForgiveness(start)) return "forgiven";
  const game = gameOf(start);
  if (game.family === "spider" && game.rules.suits > 1) return "turned";
  return game.hasPar ? "left" : "won";
}

const TRIALS: Readonly<Record<Measure, (start: Position, random: () => number) => () => number>> = {
  forgiven(start, random) {
    const isForgiven = carelessTries(start, random);
    return () => Number(isForgiven());
  },
  left: (start, random) => fallibleTries(start, random, advisedGlance),
  turned: (start, random) => () => cardsTurnedUp(start, random),
  won(start, random) {
    const cardsLeft = fallibleTries(start, random);
    return () => Number(cardsLeft() === 0);
  },
};

function triesOf(game: Variant, measure: Measure, length: number) {
  return cached(game, `check-${measure}-${length}`, (start, deal) =>
    Array.from({ length }, TRIALS[measure](start, randomFor("check", deal))),
  );
}

function inFigures(deals: readonly (readonly number[])[], scale = 100): string {
  const { mean, margin } = meanOverDeals(deals);
  return `${(scale * mean).toFixed(1)} ± ${(scale * margin).toFixed(1)}`;
}

/** The share of tries that go well, and the least such shares of single deals. */
function spreadOf(deals: readonly (readonly number[])[], goesWell: (result: number) => boolean): string {
  const marks = deals.map((results) => results.map((result) => Number(goesWell(result))));
  const lowest = marks.map((ofDeal) => meanOverDeals([ofDeal]).mean).sort((a, b) => a - b);
  return `${inFigures(marks)}% go well (lowest ${lowest.slice(0, 10).join(" ")})`;
}

/** Tries each grade afresh, by its own measure and with players that had no part in grading it. */
export function checkGrades(
  game: Variant,
  catalogue: Catalogue,
): { figures: GradeFigures; report: string[] } {
  const measure = measureOf(dealPosition(game, 1));
  const simpleScoreOf = cached(game, "simple", simpleScore);
  const rows = GRADES.flatMap((grade) => {
    const deals = gradedDeals(catalogue, grade);
    const sample = deals.slice(0, DEALS);
    if (sample.length === 0) return [];
    const results = sample.map(triesOf(game, measure, grade === "gentle" ? GENTLE_TRIES : TRIES));
    const goesWell = (result: number) => (measure === "left" ? result <= NEARLY_CLEAR : result === 1);
    const cells = [
      `${grade}, ${deals.length} deals: ${measure} ${inFigures(results, measure === "left" || measure === "turned" ? 1 : 100)}`,
      grade === "gentle" && spreadOf(results, goesWell),
      measure !== "won" && `fallible player wins ${inFigures(sample.map(triesOf(game, "won", TRIES)))}%`,
      !game.startsWith("spider") &&
        `simple player leaves ${inFigures(
          sample.map((deal) => [simpleScoreOf(deal)]),
          1,
        )}`,
    ];
    return {
      grade,
      mean: Number(meanOverDeals(results).mean.toFixed(3)),
      line: cells.filter(Boolean).join(" | "),
    };
  });
  const means = Object.fromEntries(rows.map(({ grade, mean }) => [grade, mean]));
  return { figures: { measure, means }, report: rows.map(({ line }) => line) };
}
