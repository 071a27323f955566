import { cardOf, type Leg, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import {
  changesParent,
  consequences,
  enables,
  firstUse,
  groundwork,
  placeFilled,
  placeFreed,
  runsMoveFreely,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import { deniedLeg, type MissedPlan } from "./missed-plan.ts";

// The few moves of the best line that show what a mistake gave up.

/** A reader can follow this many moves on the table, after the better one. */
const MOST_STEPS = 5;
const FEWEST_ABRIDGED = 3;
/** A gain that takes more moves than this is not what the first of them is for. */
const FAR = 10;

/** The first of some legs that wins what a player is after: a card turned up, the place that is lacking, or else any place. */
function payoffIn(legs: Route, lacks: MissedPlan["lacks"]): Leg | undefined {
  if (runsMoveFreely((legs[0] as Leg).from)) return consequences(legs).find(turnsUpCard);
  return lacks
    ? legs.find((leg) => placeFreed(leg) === "space" || placeFreed(leg) === lacks)
    : consequences(legs).find(placeFreed);
}

/** The missed plan, and on to what it wins if that is near. */
export function missedLine(mistake: Misstep, plan?: MissedPlan): Route {
  const { best } = mistake;
  // When the last place is gone for good, the lesson is all in how it would have been won back.
  const isCramped = plan?.lacks !== undefined && plan.lacks === placeFilled(mistake);
  const last =
    (isCramped ? plan.denied : undefined) ??
    plan?.legs.at(-1) ??
    deniedLeg(mistake, best) ??
    best.find(cardOf);
  if (!last) return [];
  const legs = groundwork(best, last);
  const rest = best.slice(best.indexOf(last));
  const payoff = payoffIn(rest, plan?.lacks);
  const onTo = (end: Leg | undefined, most: number) => {
    const more = end ? groundwork(best, end) : [];
    const whole = best.filter((leg) => legs.includes(leg) || more.includes(leg));
    return end && whole.length <= most ? whole : undefined;
  };
  // To fill a place, or to change one parent for another, is no gain in itself, so it is worth going further to show one.
  const sequel = changesParent(last) ? firstUse(rest.slice(1), uncoveredBy(last)) : undefined;
  return onTo(payoff, placeFilled(last) ? FAR : MOST_STEPS + 1) ?? onTo(sequel, FAR) ?? plan?.legs ?? legs;
}

/** Of a line too long to tell: its last leg, some `keys`, the chain that leads from them to it, and if that is short what else does. */
export function abridged(line: Route, keys: Route): Route {
  if (line.length <= MOST_STEPS + 1) return line;
  const last = line.at(-1) as Leg;
  // Breadth first from the last, so that each leg has its shortest chain.
  const chains = new Map([[last, [last]]]);
  for (const [later, chain] of chains)
    for (const leg of line.slice(0, line.indexOf(later)).toReversed())
      if (enables(leg, later) && !chains.has(leg)) chains.set(leg, [leg, ...chain]);
  const told = [last, ...keys, ...keys.toReversed().flatMap((key) => chains.get(key) ?? [])];
  const kept = [...new Set([...told, ...[...chains.keys()].slice(0, FEWEST_ABRIDGED)])].slice(0, MOST_STEPS);
  return line.filter((leg) => kept.includes(leg));
}
