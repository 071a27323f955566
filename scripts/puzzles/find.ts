import { endOf, type Line, lineFrom, movesOf, truncate } from "../../src/attempt/line.ts";
import { withAutomaticMoves } from "../../src/coach/practice/exercise.ts";
import type { Move } from "../../src/games/move.ts";
import type { Position } from "../../src/games/position.ts";
import { score } from "../../src/games/referee.ts";
import { solve } from "../../src/solver/solve.ts";
import { seededRandom } from "../catalogue/difficulty.ts";
import { type Composition, compose } from "./compose.ts";
import { tightSpots } from "./explore.ts";
import type { Recipe } from "./recipes.ts";
import { BUDGET, rememberedVerdicts } from "./verdicts.ts";

export interface Find extends Composition {
  readonly after: readonly Move[];
}

/** The solver's line, until only so many cards are left. */
function openingOf(start: Position, cards: number): Line | undefined {
  const { verdict, moves } = solve(start, BUDGET);
  if (verdict !== "winnable") return undefined;
  if (score(start) <= cards) return { start, steps: [] };
  const line = lineFrom(start, moves);
  return truncate(line, line.steps.findIndex(({ position }) => score(position) <= cards) + 1);
}

/** The first puzzle that plausible play comes to in a deal. A second would look too like it. */
export function findPuzzle(start: Position, deal: number, recipe: Recipe): Find | null {
  const opening = openingOf(start, recipe.takeOver);
  if (!opening) return null;
  const verdicts = rememberedVerdicts();
  const spots = tightSpots(withAutomaticMoves(opening), recipe, verdicts, seededRandom(deal));
  for (const line of spots) {
    const found = compose(endOf(line), recipe, verdicts);
    if (found) return { after: movesOf(line), ...found };
  }
  return null;
}
