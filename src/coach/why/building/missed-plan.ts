import type { Card } from "../../../cards/card.ts";
import { isColumn, pileOf } from "../../../games/position.ts";
import { arrival, cardOf, goesHome, type Leg, parentOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { faceDownCards } from "../layout.ts";
import { faceDownUnder, soonWantedUnder } from "./blockers.ts";
import { chainAfter } from "./chain.ts";
import { deniedIn, deniedLeg, type IsStuck } from "./conflict.ts";
import {
  emptiesColumn,
  firstUse,
  groundwork,
  isUndone,
  placeFreed,
  roomIn,
  runsMoveFreely,
  sourceOf,
  swapsTwins,
  uncoveredBy,
} from "./dependence.ts";
import type { Toll } from "./facts.ts";
import { FAR, isGain, mostSteps, payoffIn, withGroundwork } from "./line.ts";
import { isFar, isInStock, linksAlong } from "./link.ts";
import { exceeds, type Possible } from "./sweep.ts";
import { isLockedOut, lostToStock } from "./threes.ts";
import { escapes, isCramped, tollsOf } from "./tolls.ts";

/** The part of the best line that does what now never can be done. So the mistake must stand in its way. */
export interface MissedPlan {
  /** The stuck card that it moves. A plan that makes room need not move one. */
  readonly goal?: Card;
  readonly legs: Route;
  /** The first of them that the mistake ruled out. */
  readonly denied?: Leg;
  /** A later leg that shows what moving the goal was for. */
  readonly payoff?: Leg;
  /** Whether its last move makes more room than can now be had. */
  readonly makesRoom?: boolean;
  /** The card that it gets out of the way with more room left than can now be had. */
  readonly toll?: Toll;
  /** How much it asks of a reader, in moves. */
  readonly length: number;
}

type HomewardPlan = MissedPlan & { readonly goal: Card };

/** Stuck cards that the best line moves later than the first few have little to do with the mistake. */
const GOALS_WEIGHED = 8;
/**
 * What a goal counts against itself, in moves of its plan. The card covered is the plainest, one in a cell blocks nothing,
 * a hidden one teaches less, and so does one whose moving wins nothing that shows, that buries no card soon
 * wanted, or that lies in another column than the card shut out.
 */
const HANDICAPS = {
  notCovered: 2,
  inCell: 4,
  faceDown: 1,
  dull: 4,
  unwanted: 4,
  elsewhere: 3,
  toll: 3,
  lockedOut: 1,
  far: 6,
  unchained: 8,
  unconnected: 20,
};
/** How far into a solution its moves still bear on the position at its start. */
export const HORIZON = 12;

/** What a link counts, and a move that is left untold. */
const LINK = 2;
const UNTOLD = 0.3;
/** Where no place can be had at all, the way to win one is the lesson, even if it is this much longer. */
const CRAMPED = 2;

const makesMoreRoom = (leg: Leg, possible: Possible) =>
  !!placeFreed(leg) && exceeds(possible, emptiesColumn(leg), roomIn(leg.from));

/** Of a plan too long to spell out, only the links from the leg ruled out are told, so those count for most. */
function lengthOf(mistake: Misstep, legs: Route, denied?: Leg): number {
  const most = mostSteps(mistake.from) + 1;
  const canBeFar = runsMoveFreely(mistake.from);
  if (legs.length <= most && !canBeFar) return legs.length;
  const chain = denied ? chainAfter(mistake, denied, legs) : [];
  const links = linksAlong(chain);
  const far = canBeFar && isFar(links) ? HANDICAPS.far : 0;
  if (legs.length <= most) return legs.length + far;
  const count =
    chain.length > 0 ? links.reduce((sum, link) => sum + (isInStock(link) ? 2 : 1), 0) : HANDICAPS.unchained;
  return most + far + LINK * count + (legs.length - most) * UNTOLD;
}

function planToMove(goal: Card, mistake: Misstep, possible: Possible, isStuck: IsStuck): MissedPlan {
  const { from, best } = mistake;
  const shift = best.find((leg) => cardOf(leg) === goal) as Leg;
  const [legs, rest] = [groundwork(best, shift), best.slice(best.indexOf(shift))];
  const denied = deniedIn(legs, mistake, isStuck);
  const first = lostToStock(mistake, legs, denied) ?? denied;
  const unconnected = first && !isUndone(rest) ? 0 : HANDICAPS.unconnected;
  // That its suit goes no further is harm enough.
  if (isLockedOut(mistake, goal))
    return { goal, legs, denied, length: lengthOf(mistake, legs, first) + HANDICAPS.lockedOut + unconnected };
  const payoff = payoffIn(rest, (leg) => isStuck(cardOf(leg)) || makesMoreRoom(leg, possible));
  const toPayoff = payoff ? withGroundwork(best, [shift, payoff]).length - legs.length : Infinity;
  const source = first && pileOf(from, cardOf(first) as Card);
  const isElsewhere = !!source && isColumn(source) && source !== pileOf(from, goal);
  const isWanted = runsMoveFreely(from)
    ? faceDownUnder(from, goal) > 0
    : !possible.emptiesColumn || soonWantedUnder(from, goal);
  const length =
    lengthOf(mistake, legs, first) +
    Math.min(runsMoveFreely(from) && toPayoff > 0 ? Infinity : toPayoff, HANDICAPS.dull) +
    (goal === parentOf(mistake) ? 0 : HANDICAPS.notCovered) +
    (isColumn(sourceOf(shift) ?? "") ? 0 : HANDICAPS.inCell) +
    (faceDownCards(from).includes(goal) ? HANDICAPS.faceDown : 0) +
    (isWanted ? 0 : HANDICAPS.unwanted) +
    (isElsewhere ? HANDICAPS.elsewhere : 0) +
    unconnected;
  return { goal, legs, denied, payoff, length };
}

/** Of the legs that are told: a card that goes straight back, or on again, seems to have moved for nothing. */
function hasDetour(legs: Route): boolean {
  const cards = legs.map(cardOf);
  return cards.some((card, index) => card === cards[index + 1] || isUndone(legs.slice(index)));
}

function planToMakeRoom(mistake: Misstep, possible: Possible, isStuck: IsStuck): MissedPlan | undefined {
  const { from, best } = mistake;
  const last = best.findIndex((leg) => makesMoreRoom(leg, possible) && !swapsTwins(best, leg));
  if (last < 0 || runsMoveFreely(from)) return undefined;
  // The room is made by every leg that frees a place, and not by the last alone.
  const legs = withGroundwork(best, best.slice(0, last + 1).filter(placeFreed));
  const denied = deniedIn(legs, mistake, isStuck);
  const goal = legs.map(cardOf).find((card) => card !== cardOf(mistake) && isStuck(card));
  return {
    goal,
    legs,
    denied,
    makesRoom: true,
    length:
      lengthOf(mistake, legs, denied) +
      (denied && !hasDetour(legs) ? 0 : HANDICAPS.unconnected) -
      (isCramped(mistake, possible) ? CRAMPED : 0),
  };
}

/** The card that pays must be the one that the mistake shut out, or the one that it put in that one's way. */
function planToEscape(toll: Toll, mistake: Misstep, isStuck: IsStuck): MissedPlan | undefined {
  const { best } = mistake;
  const mover = toll.card === cardOf(mistake) ? toll.on : toll.card;
  const shift = best.findIndex((leg) => cardOf(leg) === mover);
  const last = best.findIndex((leg, index) => index >= shift && escapes(arrival(leg), toll));
  if (shift < 0 || last < 0) return undefined;
  const ends = best.slice(0, last + 1).filter((leg, index) => placeFreed(leg) || index === shift);
  const legs = withGroundwork(best, ends);
  const denied = deniedIn(legs, mistake, isStuck);
  if (denied !== best[shift] || hasDetour(legs) || swapsTwins(legs, legs.at(-1) as Leg)) return undefined;
  // However long the way to the room, the card's own part is one link.
  return { legs, denied, toll, length: Math.min(legs.length, mostSteps(mistake.from)) + HANDICAPS.toll };
}

/** The shortest plan to move any of the stuck cards, to make room, or to keep it. */
export function missedPlan(mistake: Misstep, possible: Possible, isStuck: IsStuck): MissedPlan | undefined {
  const goals = [...new Set(mistake.best.flatMap((leg) => cardOf(leg) ?? []))].filter(
    (card) => card !== cardOf(mistake) && (isStuck(card) || isLockedOut(mistake, card)),
  );
  const [plan] = [
    planToMakeRoom(mistake, possible, isStuck) ?? [],
    tollsOf(mistake, possible).flatMap((toll) => planToEscape(toll, mistake, isStuck) ?? []),
    goals.slice(0, GOALS_WEIGHED).map((goal) => planToMove(goal, mistake, possible, isStuck)),
  ]
    .flat()
    .sort((a, b) => a.length - b.length);
  return plan;
}

/** Where the way to a stuck card is too long to tell, the part of it that sends home a card which now never gets there. */
export function planCutShort(
  mistake: Misstep,
  possible: Possible,
  plan: MissedPlan,
): HomewardPlan | undefined {
  const { legs, denied } = plan;
  const isNear = (route: Route) => {
    const chain = denied ? chainAfter(mistake, denied, route) : [];
    return chain.length > 1 && !isFar(linksAlong(chain));
  };
  if (!runsMoveFreely(mistake.from) || isNear(legs) || denied === legs.at(-1)) return undefined;
  const last = legs.find((leg) => goesHome(leg) && !possible.goesHome(cardOf(leg) as Card));
  const goal = last && cardOf(last);
  const way = goal && groundwork(legs, last);
  return way && possible.moves(goal) && isNear(way) ? { goal, legs: way, denied, length: 0 } : undefined;
}

/** The missed plan, and on to what it wins. With no plan, the way to the first leg that the mistake ruled out. */
export function missedLine(mistake: Misstep, plan?: MissedPlan): Route {
  const { best } = mistake;
  if (plan?.makesRoom || plan?.toll) return plan.legs;
  if (plan?.goal && isLockedOut(mistake, plan.goal)) return plan.legs;
  const last = plan?.legs.at(-1) ?? deniedLeg(mistake, best) ?? best.find(cardOf);
  if (!last) return [];
  const rest = best.slice(best.indexOf(last));
  const sequel =
    isGain(last) || runsMoveFreely(last.from) ? undefined : firstUse(rest.slice(1, FAR), uncoveredBy(last));
  const payoff = plan?.goal && !runsMoveFreely(last.from) ? plan.payoff : payoffIn(rest, () => true);
  return withGroundwork(best, [last, payoff ?? sequel ?? last]);
}
