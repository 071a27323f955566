import { endOf, movesOf } from "../../src/attempt/line.ts";
import { lineOfTurns, MOST_TURNS } from "../../src/coach/practice/exercise.ts";
import { bearsOn, isReached, type Point, pointsAt } from "../../src/coach/practice/point.ts";
import type { Puzzle } from "../../src/coach/practice/puzzle.ts";
import { shapeOf } from "../../src/coach/shape.ts";
import { explain } from "../../src/coach/why/why.ts";
import type { Move } from "../../src/games/move.ts";
import type { Position } from "../../src/games/position.ts";
import { legalMoves, play } from "../../src/games/referee.ts";
import { fallibleChoices, seededRandom } from "../catalogue/difficulty.ts";
import { effortToFind } from "./effort.ts";
import { type Lookahead, lookAhead, type Sight } from "./lookahead.ts";
import type { Recipe } from "./recipes.ts";
import { isReversible, type Verdicts } from "./verdicts.ts";

export const FEWEST_CHOICES = 4;
export const MOST_KEEPS = 2;
/** The positions among which the point must lie. */
const MOST_TO_READ = 400;
const VOTES = 15;

export type Composition = Pick<Puzzle, "keeps" | "tempting" | "theme" | "point" | "solution"> & {
  readonly effort: number;
};

/** The move that the fallible player makes most often. */
export function temptingMove(position: Position): Move {
  const choices = fallibleChoices(position, seededRandom(1982));
  const votes = Array.from({ length: VOTES }, () => choices()[0] as Move);
  const share = (move: Move) => votes.filter((vote) => vote === move).length;
  return votes.toSorted((a, b) => share(b) - share(a))[0] as Move;
}

/** Every move that keeps the win, if they are few among many and the solver is sure of them all. */
function fewKeeps(from: Position, verdicts: Verdicts): Move[] | undefined {
  const options = legalMoves(from).map((move) => ({ move, after: play(from, move) }));
  const shapes = new Set(options.map(({ after }) => shapeOf(after)));
  // A move from one cell to another is no choice, though it does keep the win.
  shapes.delete(shapeOf(from));
  if (shapes.size < FEWEST_CHOICES) return undefined;
  const keeps: Move[] = [];
  const kept = new Set<string>();
  for (const { move, after } of options) {
    const verdict = isReversible({ from, move }) ? "winnable" : verdicts(after);
    if (verdict === "unwinnable") continue;
    if (verdict === "unknown" || kept.add(shapeOf(after)).size > MOST_KEEPS) return undefined;
    keeps.push(move);
  }
  return keeps;
}

/**
 * The shortest road to a point, if the point is a fair one: every road to it that is about as short keeps the win.
 * So whoever reads ahead to it has solved the puzzle, and need know nothing of what comes later.
 */
function fairRoad({ sights, depth }: Lookahead, point: Point, recipe: Recipe, verdicts: Verdicts) {
  const arrives = (sight: Sight) => isReached(point, sight.position);
  const road = sights.find(arrives)?.turns;
  if (!road || road.length < recipe.fewestTurns) return undefined;
  const longest = Math.min(road.length + recipe.detour, MOST_TURNS);
  if (depth < longest) return undefined;
  const arrivals = sights
    .filter((sight) => sight.turns.length < longest && !arrives(sight))
    .flatMap(({ next }) => next.filter(arrives));
  return arrivals.every(({ position }) => verdicts(position) === "winnable") ? road : undefined;
}

/** The puzzle in a winnable position at rest, if it holds one. docs/learning.md lists the conditions. */
export function compose(start: Position, recipe: Recipe, verdicts: Verdicts): Composition | undefined {
  const tempting = temptingMove(start);
  if (isReversible({ from: start, move: tempting })) return undefined;
  const keeps = verdicts(play(start, tempting)) === "unwinnable" && fewKeeps(start, verdicts);
  if (!keeps) return undefined;

  const lost = endOf(lineOfTurns(start, [tempting]));
  const mistake = { from: start, move: tempting };
  const { claims } = explain(lost, mistake);
  if (claims.length === 0) return undefined;
  const isExplained = (point: Point) =>
    point.kind === "finish" || claims.some((claim) => bearsOn(claim, point, lost));

  const lookahead = lookAhead(start, MOST_TO_READ);
  const afterwards = lookAhead(lost, MOST_TO_READ);
  const isRuledOut = (point: Point) =>
    afterwards.depth >= MOST_TURNS && !afterwards.sights.some(({ position }) => isReached(point, position));
  const points = pointsAt(start, 0);
  // The tempting move must spoil the point, or its explanation would be about something else.
  for (const point of [...points.filter(isExplained), ...points.filter(isRuledOut)]) {
    const solution = fairRoad(lookahead, point, recipe, verdicts);
    if (!solution) continue;
    // The player is told why by this solution, which may blame something else than the solver's line did.
    const { theme } = explain(lost, { ...mistake, opening: movesOf(lineOfTurns(start, solution)) });
    if (!theme) continue;
    const effort = effortToFind(lookahead.sights[0] as Sight, point, solution.length);
    return { keeps, tempting, theme, point, solution, effort };
  }
  return undefined;
}
