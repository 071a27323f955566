import { expect, test } from "vitest";
import { freecell } from "../../src/games/building/freecell.ts";
import { kingAlbert } from "../../src/games/building/king-albert.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { weightsFor } from "../../src/solver/builders/weights.ts";
import { solve } from "../../src/solver/solve.ts";
import { choicesIn } from "./choices.ts";
import { FIRST_GUESS, fit } from "./fit.ts";
import { refine } from "./perturbation.ts";
import { fitToChoices } from "./regression.ts";
import { vectorOf, weightsOf } from "./terms.ts";
import { compare, dealsOf, trial } from "./trials.ts";

test("a trial of the shipped weights is the solver's own search", () => {
  const { nodes, moves } = solve(dealPosition("freecell", 1));
  const shipped = weightsFor(freecell.rules);
  expect(trial({ game: freecell, number: 1 }, shipped, Infinity)).toEqual({ nodes, moves: moves.length });
});

test("the choices of a win lead back from a position with every card home, and a lost deal has none", () => {
  const [last] = choicesIn({ game: freecell, number: 1 }, FIRST_GUESS, 5000);
  expect(last.winner).toEqual(vectorOf({ home: 52, homePerRank: 4 * 78 }));
  expect(choicesIn({ game: kingAlbert, number: 1 }, FIRST_GUESS, 500)).toEqual([]);
});

test("the regression rewards what winners have, charges for what rivals have, and leaves the rest at 0", () => {
  const rivals = [vectorOf({ second: 1 }), vectorOf({ home: 1, second: 1, cell: 1 })];
  const { home, cell, second } = weightsOf(
    fitToChoices([{ winner: vectorOf({ home: 1, second: 1 }), rivals }]),
  );
  expect([home, cell, second].map(Math.sign)).toEqual([-1, 1, 0]);
});

test("perturbation finds the lowest cost", () => {
  const costOf = (vector) => ((weightsOf(vector).home + 10) ** 2 + (weightsOf(vector).cell - 20) ** 2) / 100;
  const { home, cell } = weightsOf(refine(vectorOf({}), 300, costOf));
  expect([home, cell].map(Math.round)).toEqual([-10, 20]);
});

test("a tiny fit gives weights that win other deals, and none for a term that the game never counts", () => {
  const { refined } = fit([freecell], 4, 1);
  expect(refined).toMatchObject({ reserve: 0, reservePerRank: 0 });
  const [fitted, flat] = compare([refined, weightsOf(vectorOf({}))], dealsOf([freecell], 1, 6), 5000);
  expect(fitted.wins).toBeGreaterThan(flat.wins);
});
