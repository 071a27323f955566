import { isTakeBack, parentOf } from "../../src/coach/route.ts";
import type { Move } from "../../src/games/move.ts";
import type { Position } from "../../src/games/position.ts";
import { legalMoves, positionKey, score } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { glance } from "./glance.ts";
import { trySpider } from "./spider-player.ts";

const TRIES = 6;
/** Moves seen ahead. A chain of cards is easy to read; the choices in a building game are not. */
const LOOK_AHEAD = { building: 1, run: 3, pairing: 2 };
/** The most by which the player misjudges a move, in cards. */
const MISJUDGEMENT = { building: 0.5, run: 1.5, pairing: 1.5 };
/** Moves without progress before the player gives up: more than a pass through any stock. */
const PATIENCE = 26;

/** A position that the player has noticed. Tries at one deal share them, which saves much of the work. */
interface Spot {
  readonly position: Position;
  /** The move that led here. */
  readonly move?: Move;
  /** Lower looks better. */
  readonly looks: number;
  /** What gave `looks`, if not the usual glance. */
  readonly judge?: typeof glance;
  options?: readonly Spot[];
}

/** Numbers from 0 to 1, by the Lehmer generator. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** The player never thinks of a take-back, and one empty column or cell is as good as another. */
function movesNoticed(from: Position): Move[] {
  const moves = legalMoves(from);
  if (gameOf(from).family !== "building") return moves;
  const kinds = moves.map((move) => (parentOf({ from, move }) ? move : move.slice(0, 4)));
  return moves.filter(
    (move, index) => kinds.indexOf(kinds[index] as string) === index && !isTakeBack({ from, move }),
  );
}

function optionsAt(spot: Spot): readonly Spot[] {
  spot.options ??= movesNoticed(spot.position).map((move) => {
    const position = gameOf(spot.position).apply(spot.position, move);
    return { position, move, looks: (spot.judge ?? glance)(position), judge: spot.judge };
  });
  return spot.options;
}

/** The best-looking position within reach. The player does not look past a turn of the stock. */
function prospect(spot: Spot, depth: number): number {
  const plays =
    depth > 0 && spot.move !== "draw" ? optionsAt(spot).filter((option) => option.move !== "draw") : [];
  return Math.min(spot.looks, ...plays.map((option) => prospect(option, depth - 1)));
}

/** The moves from a spot, the one that the player likes most first. */
function preferences(from: Spot, random: () => number): Spot[] {
  const { family } = gameOf(from.position);
  if (family === "spider") throw new Error("Spider has a fallible player of its own");
  const rated = optionsAt(from).map((spot) => {
    const looks = prospect(spot, LOOK_AHEAD[family] - 1);
    // Turning the stock comes before shuffling cards about for no visible gain.
    const idle = looks >= from.looks && spot.move !== "draw" ? MISJUDGEMENT[family] : 0;
    return { spot, rating: looks + idle + MISJUDGEMENT[family] * random() };
  });
  return rated.sort((a, b) => a.rating - b.rating).map(({ spot }) => spot);
}

/** The moves that the fallible player notices, the one that it likes most first. Each call misjudges them afresh. */
export function fallibleChoices(position: Position, random: () => number): () => Move[] {
  const spot = { position, looks: glance(position) };
  return () => preferences(spot, random).map(({ move }) => move as Move);
}

/** The start, then each position that the player goes on to until it wins or gives up. */
function tryOnce(start: Spot, random: () => number): Spot[] {
  const visited = new Set([positionKey(start.position)]);
  const visit = ({ position }: Spot) => visited.size < visited.add(positionKey(position)).size;
  const path = [start];
  let spot = start;
  for (let best = start.looks, stalled = 0; stalled < PATIENCE; best = Math.min(best, spot.looks)) {
    const next = preferences(spot, random).find(visit);
    if (!next) break;
    spot = next;
    path.push(spot);
    stalled = spot.looks < best ? 0 : stalled + 1;
  }
  return path;
}

/** The moves of one seeded try by the fallible player. */
export function fallibleGame(position: Position, seed: number): Move[] {
  if (gameOf(position).family === "spider") return trySpider(position, seededRandom(seed)).moves;
  return tryOnce({ position, looks: glance(position) }, seededRandom(seed)).flatMap(({ move }) => move ?? []);
}

/** Gives the cards that the fallible player leaves in one more try, each time that it is called. */
export function fallibleTries(position: Position, random: () => number, judge = glance): () => number {
  if (gameOf(position).family === "spider") return () => score(trySpider(position, random).end);
  const start = { position, looks: judge(position), judge };
  return () => score((tryOnce(start, random).at(-1) as Spot).position);
}

/**
 * The mean number of cards that a fallible player leaves, over a few seeded tries without Undo.
 * It uses only the rules, so no change to the solver can change it.
 */
export function difficulty(position: Position): number {
  const scores = Array.from({ length: TRIES }, fallibleTries(position, seededRandom(1982)));
  return scores.reduce((sum, cards) => sum + cards) / TRIES;
}
