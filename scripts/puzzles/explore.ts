import { automaticMoves } from "../../src/attempt/autoplay.ts";
import { endOf, extend, type Line } from "../../src/attempt/line.ts";
import { EXERCISE_AUTO_PLAY, withTurn } from "../../src/coach/practice/exercise.ts";
import { arrival, type Leg } from "../../src/coach/route.ts";
import { shapeOf } from "../../src/coach/shape.ts";
import { type Move, moveOf } from "../../src/games/move.ts";
import { type Position, topCard } from "../../src/games/position.ts";
import { legalMoves, score } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { fallibleChoices } from "../catalogue/difficulty.ts";
import { FEWEST_CHOICES, MOST_KEEPS } from "./compose.ts";
import type { Recipe } from "./recipes.ts";
import { isReversible, rememberedVerdicts, type Verdicts } from "./verdicts.ts";

const LONGEST_GAME = 24;
/** How often the player overlooks a move, so that its games differ. */
const OVERSIGHT = 0.2;
const DEEPEST_DIG = 3;
/** More moves than this are too many to think through. */
const MOST_MOVES = 16;

type Loses = (leg: Leg) => boolean;

/** Each line of one game by the fallible player, who here takes back any move that plainly loses. */
function* plausibleGame(opening: Line, loses: Loses, random: () => number): Generator<Line> {
  const visited = new Set<string>();
  for (let line: Line | undefined = opening; line && visited.size < LONGEST_GAME; ) {
    yield line;
    const from = endOf(line);
    visited.add(shapeOf(from));
    const choices = fallibleChoices(from, random)();
    const move = choices.find(
      (move) =>
        (move === choices.at(-1) || random() >= OVERSIGHT) &&
        !visited.has(shapeOf(arrival({ from, move }))) &&
        !loses({ from, move }),
    );
    line = move && withTurn(line, move);
  }
}

/** Every way to dig into the columns until the cells are full. While a cell is free, nearly every move keeps the win. */
function* digs(
  from: Position,
  moves: Move[] = [],
  leftmost = 0,
): Generator<{ moves: Move[]; end: Position }> {
  const game = gameOf(from);
  const free = game.family === "building" ? game.cells.filter((cell) => !topCard(from, cell)) : [];
  const [cell] = free;
  if (!cell) yield { moves, end: from };
  if (!cell || free.length > DEEPEST_DIG) return;
  for (const [index, column] of game.columns.entries()) {
    const card = topCard(from, column);
    if (!card || index < leftmost) continue;
    const move = moveOf(card, cell);
    yield* digs(arrival({ from, move }), [...moves, move], index);
  }
}

/** A quick sieve, the cheapest tests first: whether a position is at rest, and nearly all its moves plainly lose. */
function isTight(from: Position, mostOpen: number, loses: Loses): boolean {
  const moves = legalMoves(from);
  if (moves.length < FEWEST_CHOICES || moves.length > MOST_MOVES) return false;
  const risky = moves.filter((move) => !isReversible({ from, move }));
  let open = moves.length - risky.length;
  if (open > MOST_KEEPS || automaticMoves(from, new Set(), EXERCISE_AUTO_PLAY).length > 0) return false;
  return risky.every((move) => loses({ from, move }) || ++open <= mostOpen) && open > 0;
}

/** The lines of plausible play that end where the game can be won, and few moves look as if they win it. */
export function* tightSpots(
  opening: Line,
  recipe: Recipe,
  verdicts: Verdicts,
  random: () => number,
): Generator<Line> {
  const atAGlance = rememberedVerdicts(recipe.glanceNodes);
  const loses: Loses = (leg) => !isReversible(leg) && atAGlance(arrival(leg)) === "unwinnable";
  const seen = new Set<string>();
  for (let game = 0; game < recipe.games; game++) {
    for (const line of plausibleGame(opening, loses, random)) {
      if (score(endOf(line)) < recipe.fewestCards) break;
      if (seen.size === seen.add(shapeOf(endOf(line))).size) continue;
      for (const { moves, end } of digs(endOf(line))) {
        if (isTight(end, recipe.mostOpen, loses) && verdicts(end) === "winnable")
          yield moves.reduce((longer, move) => extend(longer, move, "player"), line);
      }
    }
  }
}
