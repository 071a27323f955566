import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { foundationOf, isColumn, topCard } from "../../../games/position.ts";
import {
  arrival,
  cardOf,
  goesHome,
  isSafe,
  type Leg,
  parentOf,
  type Route,
  retrace,
  withoutLeg,
} from "../../route.ts";
import { winAfter } from "../best-line.ts";
import type { Misstep } from "../facts.ts";
import { faceDownCards } from "../layout.ts";
import {
  firstConflict,
  groundwork,
  isReady,
  isUndone,
  placeFilled,
  placeFreed,
  playedBeforeDrawing,
  regroupsStock,
  runsMoveFreely,
  sourceOf,
} from "./dependence.ts";
import { shortestKlondikeWays } from "./klondike-ways.ts";
import { type Possible, shortestWays } from "./sweep.ts";

/** The part of the best line that moves `goal`, which can now never move. So the mistake must stand in its way. */
export interface MissedPlan {
  readonly goal: Card;
  readonly legs: Route;
  /** The first of them that the mistake ruled out. */
  readonly denied?: Leg;
  /** The kind of empty place that can now never be had. */
  readonly lacks?: "space" | "cell";
}

/** Stuck cards that the best line moves later than the first few have little to do with the mistake. */
const GOALS_WEIGHED = 8;
/** What a goal counts against itself, in moves of its plan. The card covered is the plainest, one in a cell blocks nothing, and a hidden one teaches less. */
const HANDICAPS = { notCovered: 2, inCell: 4, faceDown: 3, unconnected: 20 };
/** How far into a solution its moves still bear on the position at its start. */
export const HORIZON = 12;
const WAYS_TRIED = 6;
const LONGEST_TO_A_PLACE = 6;
/** A way may be this much longer than the plan that it replaces, since it holds every card that went home on the way. */
const SPARE_MOVES = 2;

const takesParentOf = (mistake: Leg, leg: Leg) =>
  parentOf(leg) !== undefined && parentOf(leg) === parentOf(mistake) && cardOf(leg) !== cardOf(mistake);

export function deniedLeg(mistake: Misstep, legs: Route): Leg | undefined {
  if (mistake.move !== "draw") return firstConflict(mistake, legs);
  const passed = playedBeforeDrawing(mistake.best);
  return passed && legs.find((leg) => cardOf(leg) === passed);
}

function placeLacked(mistake: Leg, { emptiesColumn, freesCell }: Possible): MissedPlan["lacks"] {
  if (placeFilled(mistake) === "cell" && !freesCell) return "cell";
  return emptiesColumn ? undefined : "space";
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
      (isConnected && !isUndone(best.slice(best.indexOf(shift))) ? 0 : HANDICAPS.unconnected);
    return { goal, legs, denied, lacks: placeLacked(mistake, possible), length };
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

const following = (mistake: Misstep, best: Route): Misstep => ({ ...mistake, better: best[0]?.move, best });

/** Short ways to do what a mistake ruled out, the plainest aim first: to win a place, to move the card covered, to move any. */
function* shortWays(
  game: BuildingGame,
  mistake: Misstep,
  stuck: readonly Card[],
  plan?: MissedPlan,
): Generator<Route> {
  const { from, best } = mistake;
  const isPlain = plan?.legs.length === 1 && !isUndone(best);
  if (game.rules.draw > 0) {
    const ways = isPlain ? [] : shortestKlondikeWays(game, from, stuck, WAYS_TRIED);
    // The model sends safe cards home as it goes, which makes a way no longer to tell.
    const lengthOf = (way: Route) => way.filter((leg) => cardOf(leg) && !isSafe(leg)).length;
    return yield* ways.filter((way) => lengthOf(way) < (plan?.legs.length ?? Infinity));
  }
  if (plan?.lacks && !(isPlain && placeFreed(plan.legs[0] as Leg)))
    yield* shortestWays(game, from, plan.lacks, WAYS_TRIED, LONGEST_TO_A_PLACE);
  if (isPlain) return;
  for (const cards of [stuck.filter((card) => card === parentOf(mistake)), stuck])
    if (cards.length > 0)
      yield* shortestWays(game, from, cards, WAYS_TRIED, (plan?.legs.length ?? Infinity) + SPARE_MOVES);
}

/** The solver's line wanders, and a story that follows it blames whatever it happened to use. So a short way that still wins replaces it. */
export function withShortestPlan(
  game: BuildingGame,
  mistake: Misstep,
  stuck: readonly Card[],
  plan?: MissedPlan,
): Misstep | undefined {
  for (const way of shortWays(game, mistake, stuck, plan)) {
    const best = way.length > 0 && winAfter(way);
    if (best && !isUndone(best) && !isUndone(best.slice(way.length - 1))) return following(mistake, best);
  }
  return undefined;
}

/**
 * The mistake with a best line that begins with a real choice: the move that it ruled out, or else another of the plan.
 * A draw, a safe card or a move that is only undone teaches nothing.
 */
export function withChoiceFirst(mistake: Misstep, plan?: MissedPlan): Misstep {
  const { from, best, isGiven } = mistake;
  const near = plan?.legs ?? best.slice(0, HORIZON);
  const denied = plan ? plan.denied : deniedLeg(mistake, near);
  for (const later of isGiven ? [] : [...(denied ? [denied] : []), ...near]) {
    const leg = { from, move: later.move };
    if (leg.move === "draw" || !isReady(from, later) || isSafe(leg)) continue;
    const rest = retrace(arrival(leg), withoutLeg(best, leg));
    if (rest && !isUndone([leg, ...rest])) return following(mistake, [leg, ...rest]);
  }
  return mistake;
}
