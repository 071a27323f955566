// Where runs move freely, a card that is built on can still move, and the harm is that it cannot go home.

import { type Card, rankOf, suitOf } from "../../../cards/card.ts";
import { foundationOf, topCard } from "../../../games/position.ts";
import { cardOf, goesHome, type Leg, parentOf } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsUnder, isTwin } from "../layout.ts";
import { chainAfter } from "./chain.ts";
import { takesParentOf } from "./conflict.ts";
import { groundwork, runsMoveFreely } from "./dependence.ts";
import { linksAlong } from "./link.ts";
import type { MissedPlan } from "./missed-plan.ts";
import type { Possible } from "./sweep.ts";

/** A story in which each of two cards waits for the other is worth this many links more. */
const CIRCLE = 3;

/** The leg that sent home the card covered, if its suit now stops just short of it. */
export function pinnedLeg(mistake: Misstep, possible: Possible): Leg | undefined {
  const { from, best } = mistake;
  const covered = parentOf(mistake);
  if (!covered || !runsMoveFreely(from) || !possible.moves(covered) || possible.goesHome(covered))
    return undefined;
  // Every card goes home in the end, so one that first held another was missed as a place.
  if (best.some((leg) => takesParentOf(mistake, leg))) return undefined;
  const leg = best.find((each) => cardOf(each) === covered && goesHome(each));
  const before = leg && topCard(leg.from, foundationOf(covered));
  return before && possible.goesHome(before) ? leg : undefined;
}

/** The plan that went on from there to move a blocker, and for choice one that lies on the played card's way off. */
export function planPastPin(
  mistake: Misstep,
  denied: Leg,
  blockers: readonly Card[],
): MissedPlan | undefined {
  const { from, best } = mistake;
  const [pin, covered] = [cardOf(mistake), parentOf(mistake)] as [Card, Card];
  const isWayOff = (card: Card) =>
    isTwin(card, covered) || (suitOf(card) === suitOf(pin) && rankOf(card) < rankOf(pin));
  const plans = blockers.flatMap((blocker) => {
    const under = cardsUnder(from, blocker);
    const shift = best.find((leg) => [blocker, ...under].includes(cardOf(leg) as Card));
    const legs = shift ? groundwork(best, shift) : [];
    const links = legs.includes(denied) ? linksAlong(chainAfter(mistake, denied, legs)).length : 0;
    const length = links - (under.some(isWayOff) ? CIRCLE : 0);
    return shift && links > 0 ? { goal: cardOf(shift), legs, denied, length } : [];
  });
  return plans.sort((a, b) => a.length - b.length)[0];
}
