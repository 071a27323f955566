import type { Card } from "../../../cards/card.ts";
import { legalMoves } from "../../../games/referee.ts";
import { arrival, cardOf, cardsOf, type Leg, parentOf } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { talonOf } from "../layout.ts";
import { regroupsStock, uncoveredBy } from "./dependence.ts";
import type { BuildingSpent } from "./facts.ts";
import type { MissedPlan } from "./missed-plan.ts";
import { afterTaking, comesUpAgain, firstShifted, firstSkipped, inReach, shifts } from "./threes.ts";

/** For a move after which the card of a plan's leg no longer comes up. */
export function spentOnStock(mistake: Misstep, undrawn: Leg, { legs }: MissedPlan): BuildingSpent {
  const { from } = mistake;
  const [card, missed] = [cardOf(mistake), cardOf(undrawn)] as [Card, Card];
  const after = arrival(mistake);
  const deck = talonOf(from);
  const taken = legs.slice(0, legs.indexOf(undrawn)).filter(regroupsStock).flatMap(cardsOf);
  // Only a card that comes earlier in the stock changes the threes for another.
  const before = taken.filter((each) => each !== card && deck.indexOf(each) < deck.indexOf(missed));
  const [wasInReach, isInReach] = [inReach(from), inReach(after)].map((cards) => cards.includes(missed));
  const isExposed = (each?: Card) =>
    !!each && uncoveredBy(mistake) === each && !legalMoves(after).some((move) => move.startsWith(each));
  const fate = isExposed(missed) ? "exposed" : isInReach ? "shown" : wasInReach ? "gone" : undefined;
  const isGone = (each: Card) =>
    each !== card &&
    !!mistake.unplayable?.includes(each) &&
    !afterTaking(after, each) &&
    !!afterTaking(from, each);
  const skipped =
    taken.find(isGone) ??
    firstSkipped(after, before).card ??
    (shifts(mistake, missed) ? undefined : firstShifted(mistake, taken));
  const isInTheWay = (leg: Leg) =>
    uncoveredBy(leg) === missed || (cardOf(leg) !== skipped && before.includes(cardOf(leg) as Card));
  const lift =
    skipped &&
    legs.find(
      (leg) => regroupsStock(leg) && isInTheWay(leg) && [cardOf(leg), parentOf(leg)].includes(skipped),
    );
  const lid = lift && cardOf(lift);
  const onTheWay = fate === "gone" ? [] : taken.filter((each) => [skipped, lid, ...before].includes(each));
  return {
    kind: "stock-order",
    card,
    missed,
    skipped,
    lid,
    before: onTheWay,
    isEnough: !firstSkipped(from, [...onTheWay, missed]).card,
    fate,
    skip: skipped && comesUpAgain(after, skipped) ? "later" : isExposed(skipped) ? "exposed" : undefined,
    isShifter: !!skipped && deck.indexOf(skipped) < deck.indexOf(missed),
    isSkippedThen: firstSkipped(after, [...before, missed]).card === missed,
    host: before.find((each) => each === parentOf(undrawn)),
    isNever: mistake.unplayable?.includes(missed),
  };
}
