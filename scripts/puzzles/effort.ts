import { isReached, type Point } from "../../src/coach/practice/point.ts";
import { seededRandom } from "../catalogue/difficulty.ts";
import { glance } from "../catalogue/glance.ts";
import type { Sight } from "./lookahead.ts";

const PLAYERS = 24;
/** The most by which a player misjudges a position, in cards. */
const MISJUDGEMENT = 2;

/**
 * The mean number of positions that simulated players look at before they find the point, `turns` moves away.
 * Each reads the best-looking line first, no further than that, and backs up when it fails.
 */
export function effortToFind(start: Sight, point: Point, turns: number): number {
  const random = seededRandom(1982);
  let looked = 0;

  function finds(sight: Sight, left: number, read: Map<Sight, number>): boolean {
    if ((read.get(sight) ?? -1) >= left) return false;
    read.set(sight, left);
    looked++;
    if (isReached(point, sight.position)) return true;
    if (left === 0) return false;
    return sight.next
      .map((next) => ({ next, looks: glance(next.position) + MISJUDGEMENT * random() }))
      .sort((a, b) => a.looks - b.looks)
      .some(({ next }) => finds(next, left - 1, read));
  }

  for (let player = 0; player < PLAYERS; player++) finds(start, turns, new Map());
  return looked / PLAYERS;
}
