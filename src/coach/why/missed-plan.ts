import type { Card } from "../../cards/card.ts";
import { isColumn } from "../../games/position.ts";
import { cardOf, type Leg, parentOf, type Route } from "../route.ts";
import type { Possible } from "./building-sweep.ts";
import {
  destinationOf,
  firstConflict,
  groundwork,
  placeFilled,
  playedBeforeDrawing,
  regroupsStock,
  sourceOf,
} from "./dependence.ts";
import type { Detour, Misstep } from "./facts.ts";
import { faceDownCards } from "./layout.ts";

/** The part of the best line that moves `goal`, which can now never move. So the mistake must stand in its way. */
export interface MissedPlan {
  readonly goal: Card;
  readonly legs: Route;
  /** The first of them that the mistake ruled out. */
  readonly denied?: Leg;
}

/** Stuck cards that the best line moves later than the first few have little to do with the mistake. */
const GOALS_WEIGHED = 8;
/** What a goal counts against itself, in moves of its plan. A card in a cell blocks nothing, and a hidden one teaches less. */
const HANDICAPS = { inCell: 4, faceDown: 3, unconnected: 20 };
const MOST_PLACES = 2;

export function deniedLeg(mistake: Misstep, legs: Route): Leg | undefined {
  if (mistake.move !== "draw") return firstConflict(mistake, legs);
  const passed = playedBeforeDrawing(mistake.best);
  return passed && legs.find((leg) => cardOf(leg) === passed);
}

/** The shortest plan for any of the stuck cards. */
export function missedPlan(mistake: Misstep, isStuck: (card: Card) => boolean): MissedPlan | undefined {
  const { from, best } = mistake;
  const hidden = faceDownCards(from);
  const goals = [...new Set(best.flatMap((leg) => cardOf(leg) ?? []))].filter(
    (card) => card !== cardOf(mistake) && isStuck(card),
  );
  const plans = goals.slice(0, GOALS_WEIGHED).map((goal) => {
    const shift = best.find((leg) => cardOf(leg) === goal) as Leg;
    const legs = groundwork(best, shift);
    const denied = deniedLeg(mistake, legs);
    const isConnected = denied || (regroupsStock(mistake) && legs.some(regroupsStock));
    const length =
      legs.length +
      (isColumn(sourceOf(shift) ?? "") ? 0 : HANDICAPS.inCell) +
      (hidden.includes(goal) ? HANDICAPS.faceDown : 0) +
      (isConnected ? 0 : HANDICAPS.unconnected);
    return { goal, legs, denied, length };
  });
  return plans.sort((a, b) => a.length - b.length)[0];
}

/** Why the plan cannot be had another way: by lifting the card played off the one that it covered, or finding the card shut out another place. */
export function detourOf(
  mistake: Misstep,
  { goal, legs, denied }: MissedPlan,
  possible: Possible,
): Detour | undefined {
  const shutOut = denied && cardOf(denied);
  const card = shutOut === parentOf(mistake) ? cardOf(mistake) : shutOut;
  const places = (card && !placeFilled(mistake) && possible.exits(card)) || [];
  if (!card || places.length === 0 || places.length > MOST_PLACES) return undefined;
  const rivals = places.map((place) =>
    legs.find((leg) => cardOf(leg) !== card && destinationOf(leg) === place),
  );
  if (goal === shutOut && rivals.every((leg) => !leg || cardOf(leg) === goal)) return { card, places };
  const [first] = rivals;
  return first && rivals.every(Boolean) ? { card, places, rival: cardOf(first) } : undefined;
}
