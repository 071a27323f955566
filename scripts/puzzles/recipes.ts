import type { PuzzleGame } from "../../src/coach/practice/puzzle.ts";

export interface Recipe {
  /** How many cards are left when the fallible player takes over from the solver. */
  readonly takeOver: number;
  /** With fewer cards left than this, hardly any move loses. */
  readonly fewestCards: number;
  /** How many times the player plays on from there. */
  readonly games: number;
  /** A loss that takes no more nodes than this to prove is near the surface. */
  readonly glanceNodes: number;
  /** A position is looked at closely if no more moves than this escape such a loss. */
  readonly mostOpen: number;
  /** A point nearer than this many moves is seen rather than found. */
  readonly fewestTurns: number;
  /** A road to the point that is this many moves longer than the shortest is still one that a player might take. */
  readonly detour: number;
}

const BUILDING = { takeOver: 52, fewestTurns: 2, detour: 1 };

export const RECIPES: Readonly<Record<PuzzleGame, Recipe>> = {
  somerset: { ...BUILDING, fewestCards: 38, games: 3, glanceNodes: 100, mostOpen: 3 },
  // Turning the stock is always a way to take longer, so detours are long.
  golf: { takeOver: 12, fewestCards: 4, games: 3, glanceNodes: 1500, mostOpen: 2, fewestTurns: 4, detour: 4 },
  freecell: { ...BUILDING, fewestCards: 24, games: 1, glanceNodes: 20, mostOpen: 2 },
};
