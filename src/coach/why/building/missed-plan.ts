import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { foundationOf, isColumn, topCard } from "../../../games/position.ts";
import { cardOf, goesHome, isAlike, type Leg, parentOf, type Route } from "../../route.ts";
import { winAfter } from "../best-line.ts";
import type { Misstep } from "../facts.ts";
import { faceDownCards } from "../layout.ts";
import {
  destinationOf,
  firstConflict,
  groundwork,
  isUndone,
  placeFilled,
  playedBeforeDrawing,
  regroupsStock,
  runsMoveFreely,
  sourceOf,
} from "./dependence.ts";
import type { Undoing } from "./facts.ts";
import { type Possible, shortestWays } from "./sweep.ts";

/** The part of the best line that moves `goal`, which can now never move. So the mistake must stand in its way. */
export interface MissedPlan {
  readonly goal: Card;
  readonly legs: Route;
  /** The first of them that the mistake ruled out. */
  readonly denied?: Leg;
  /** The first of them whose card can now never be played from a stock drawn in threes. */
  readonly lost?: Leg;
}

/** Stuck cards that the best line moves later than the first few have little to do with the mistake. */
const GOALS_WEIGHED = 8;
/** What a goal counts against itself, in moves of its plan. The card covered is the plainest, one in a cell blocks nothing, and a hidden one teaches less. */
const HANDICAPS = { notCovered: 2, inCell: 4, faceDown: 3, unconnected: 20 };
const WAYS_TRIED = 6;
/** A way may be this much longer than the plan that it replaces, since it holds every card that went home on the way. */
const SPARE_MOVES = 2;

const takesParentOf = (mistake: Leg, leg: Leg) =>
  parentOf(leg) !== undefined && parentOf(leg) === parentOf(mistake) && cardOf(leg) !== cardOf(mistake);

export function deniedLeg(mistake: Misstep, legs: Route): Leg | undefined {
  if (mistake.move !== "draw") return firstConflict(mistake, legs);
  const passed = playedBeforeDrawing(mistake.best);
  return passed && legs.find((leg) => cardOf(leg) === passed);
}

/** The shortest plan for any of the stuck cards. */
export function missedPlan(
  mistake: Misstep,
  possible: Possible,
  isStuck: (card: Card | undefined) => boolean,
): MissedPlan | undefined {
  const { from, best } = mistake;
  const hidden = faceDownCards(from);
  const goals = [...new Set(best.flatMap((leg) => cardOf(leg) ?? []))].filter(
    (card) => card !== cardOf(mistake) && isStuck(card),
  );
  const plans = goals.slice(0, GOALS_WEIGHED).map((goal) => {
    const shift = best.find((leg) => cardOf(leg) === goal) as Leg;
    const legs = groundwork(best, shift);
    // If the card covered can still move, the harm is more likely that another card needed it.
    const denied =
      (!isStuck(parentOf(mistake)) && legs.find((leg) => takesParentOf(mistake, leg))) ||
      deniedLeg(mistake, legs);
    const isConnected = denied || (regroupsStock(mistake) && legs.some(regroupsStock));
    const length =
      legs.length +
      (goal === parentOf(mistake) ? 0 : HANDICAPS.notCovered) +
      (isColumn(sourceOf(shift) ?? "") ? 0 : HANDICAPS.inCell) +
      (hidden.includes(goal) ? HANDICAPS.faceDown : 0) +
      (isConnected ? 0 : HANDICAPS.unconnected);
    const lost = legs.find((leg) => regroupsStock(leg) && !possible.moves(cardOf(leg) as Card));
    return { goal, legs, denied, lost, length };
  });
  return plans.sort((a, b) => a.length - b.length)[0];
}

/**
 * Where runs move freely, a card that is built on can still move, and the harm is that it cannot go home.
 * This is the plan that sent it there, if its suit now stops just short of it.
 */
export function planToGoHome(mistake: Misstep, possible: Possible): MissedPlan | undefined {
  const goal = parentOf(mistake);
  if (!goal || !runsMoveFreely(mistake.from) || !possible.moves(goal) || possible.goesHome(goal))
    return undefined;
  const denied = mistake.best.find((leg) => cardOf(leg) === goal && goesHome(leg));
  // Every card goes home in the end, so one that first held another was missed as a place.
  if (mistake.best.some((leg) => takesParentOf(mistake, leg))) return undefined;
  const before = denied && topCard(denied.from, foundationOf(goal));
  return before && possible.goesHome(before)
    ? { goal, legs: groundwork(mistake.best, denied), denied }
    : undefined;
}

/**
 * The mistake with a best line that begins with a shorter way to move a stuck card, if one still wins.
 * The solver's line wanders, and a story that follows it blames whatever it happened to use.
 */
export function withShortestPlan(
  game: BuildingGame,
  mistake: Misstep,
  plan: MissedPlan | undefined,
  stuck: readonly Card[],
): Misstep | undefined {
  const longest = plan ? plan.legs.length + SPARE_MOVES : Infinity;
  if (plan?.legs.length === 1 && !isUndone(mistake.best)) return undefined;
  // That the card covered had a way out is the plainest thing to say.
  for (const goals of [stuck.filter((card) => card === parentOf(mistake)), stuck]) {
    for (const way of goals.length > 0 ? shortestWays(game, mistake.from, goals, WAYS_TRIED) : []) {
      const best = way.length <= longest && winAfter(way);
      if (best && !isUndone(best)) return { ...mistake, better: best[0]?.move, best };
    }
  }
  return undefined;
}

/** The first of some moves that stands in the way of a plan, and is no part of it. */
export function firstHindrance(moves: Route, { legs }: MissedPlan, mistake: Leg): Undoing | undefined {
  const others = legs.filter((leg) => cardOf(leg) !== cardOf(mistake));
  for (const move of moves.filter((move) => !others.some((leg) => isAlike(leg, move)))) {
    const conflict = firstConflict(move, others);
    const [card, place, rival] = [cardOf(move), destinationOf(move), conflict && cardOf(conflict)];
    // That the place filled was wanted is the mistake itself, and no news.
    if (card && place && rival && place !== placeFilled(mistake)) return { card, place, rival };
  }
  return undefined;
}
