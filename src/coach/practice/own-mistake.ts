import { turnCount } from "../../attempt/history.ts";
import { endOf, extend, type Line, truncate } from "../../attempt/line.ts";
import type { Position } from "../../games/position.ts";
import { hidesCards, legalMoves, positionAfter } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import type { Inquiry } from "../inquiry.ts";
import { isSafe, type Route, routeOf } from "../route.ts";
import type { Claim, Why } from "../why/why.ts";
import { type Exercise, lineOfTurns, MOST_TURNS } from "./exercise.ts";
import { bearsOn, isReached, type Point, pointsAt } from "./point.ts";
import { taskOf } from "./words.ts";

/** The first moves of a route, as far as a player can be asked to see. */
function opening(start: Position, route: Route): Line {
  let line: Line = { start, steps: [] };
  for (const leg of route) {
    const isAutomatic = line.steps.length > 0 && isSafe(leg);
    if (!isAutomatic && turnCount(line) === MOST_TURNS) break;
    line = extend(line, leg.move, isAutomatic ? "auto" : "player");
  }
  return line;
}

/** The point that the line reaches soonest, of those that matter most. One that is a move away would give the answer. */
function pointAlong(line: Line, par: number, claims: readonly Claim[]) {
  const { start, steps } = line;
  const nextDoor = legalMoves(start).map((move) => endOf(lineOfTurns(start, [move])));
  const matters = (point: Point) =>
    point.kind === "finish" ? 2 : Number(claims.some((claim) => bearsOn(claim, point, start)));
  return pointsAt(start, par)
    .map((point) => ({ point, length: steps.findIndex(({ position }) => isReached(point, position)) + 1 }))
    .filter(({ point, length }) => length > 0 && !nextDoor.some((next) => isReached(point, next)))
    .sort((a, b) => matters(b.point) - matters(a.point) || a.length - b.length)[0];
}

/**
 * An exercise in any position with nothing hidden: a player's own mistake, or a puzzle that is no longer listed.
 * The mistake's explanation gives the first move, and steers the point towards what was lost. Nothing if no win or par is found.
 */
export function* exerciseAt(start: Position, why?: Why): Inquiry<Exercise | undefined> {
  if (hidesCards(start)) return undefined;
  const better = why?.better ? [why.better.move] : [];
  const { verdict, moves, par } = yield { position: positionAfter(start, better), line: true };
  if (verdict !== "winnable" && par === undefined) return undefined;
  const route = routeOf(start, [...better, ...moves]);
  if (route.length === 0) return undefined;
  const line = opening(start, route);
  const found = pointAlong(line, par ?? 0, why?.claims ?? []);
  return {
    start,
    task: taskOf(gameOf(start), found?.point),
    point: found?.point ?? { kind: "finish", left: par ?? 0 },
    solution: found ? truncate(line, found.length) : line,
    // Nothing has checked that every good road passes this point, so sound play also finishes it.
    enough: found ? MOST_TURNS : 1,
  };
}
