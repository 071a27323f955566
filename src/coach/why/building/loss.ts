// Of all that can never happen after a mistake, the one thing to tell.

import { type Card, PACK } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import { cardOf } from "../../route.ts";
import type { BuildingLoss, Misstep } from "../facts.ts";
import { talonOf } from "../layout.ts";
import { blockerOf, blockersOf, carrierOf, costliestBlocker, costlyCard, stuckCard } from "./blockers.ts";
import { carriesRunOf, destinationOf, groundwork, placeFilled, runsMoveFreely } from "./dependence.ts";
import type { Stuck } from "./facts.ts";
import { type MissedPlan, planCutShort } from "./missed-plan.ts";
import { lostInDeck } from "./passes.ts";
import { pinnedLeg, planPastPin } from "./pin.ts";
import { plainestPlan, type Spoilt, withChoiceFirst } from "./plainest-plan.ts";
import type { Possible } from "./sweep.ts";
import { isLockedOut, isShiftFatal, lostToStock } from "./threes.ts";
import { TIGHT } from "./tolls.ts";

/** A loss, with the best line and the part of it that show how the mistake led there. */
interface Finding extends Partial<Spoilt> {
  readonly loss?: BuildingLoss;
}

/** Whether the stuck card is the very one shut out, or waits for a card that the stock no longer turns up. */
const isDirect = ({ misstep, plan }: Spoilt) =>
  plan?.goal === (plan?.denied && cardOf(plan.denied)) ||
  (!!plan && !!lostToStock(misstep, plan.legs, plan.denied));

/** The plainest plan, or else one that a card which is kept from going home led to. */
function withPin(spoilt: Spoilt, possible: Possible, blockers: readonly Card[]): Spoilt {
  const { misstep } = spoilt;
  const pinned = !isDirect(spoilt) && pinnedLeg(misstep, possible);
  const plan = pinned && planPastPin(misstep, pinned, blockers);
  return plan ? { misstep, plan } : spoilt;
}

/** A card that never goes home, where that is nearer to the mistake than any that never moves. */
function homelessAfter(spoilt: Spoilt, possible: Possible): Finding | undefined {
  const { misstep, plan } = spoilt;
  const isRoundabout = !isDirect(spoilt);
  const denied = isRoundabout && pinnedLeg(misstep, possible);
  if (denied) {
    const goal = cardOf(denied) as Card;
    const home = { goal, legs: groundwork(misstep.best, denied), denied, length: 0 };
    const loss = { kind: "homeless", card: goal, under: cardOf(misstep) } as const;
    return plan?.denied === denied ? undefined : { loss, misstep, plan: home };
  }
  const shorter = plan && isRoundabout && planCutShort(misstep, possible, plan);
  if (shorter)
    return { loss: { kind: "homeless", card: shorter.goal, isAtChainEnd: true }, misstep, plan: shorter };
  const inDeck = !plan?.denied && lostInDeck(misstep, possible);
  return inDeck ? { loss: inDeck, misstep } : undefined;
}

/** A stuck card, with what a plan would have done with it. */
function inPlan(stuck: Stuck, plan: MissedPlan, position: Position, { mostRoom }: Possible): Stuck {
  const shift = plan.legs.findLast((leg) => cardOf(leg) === stuck.card);
  const isTight = !!shift && !!placeFilled(shift) && mostRoom <= TIGHT;
  return {
    ...stuck,
    wasBoundFor: shift && destinationOf(shift),
    hadRun: !!shift && carriesRunOf(position, shift) && !runsMoveFreely(position),
    room: plan.makesRoom || isTight ? { most: mostRoom, isAll: !plan.goal } : undefined,
  };
}

export function lossOf(
  game: BuildingGame,
  position: Position,
  possible?: Possible,
  mistake?: Misstep,
): Finding {
  if (!possible) return { misstep: mistake && withChoiceFirst({ misstep: mistake }) };
  const blockers = blockersOf(game, position, possible);
  const isStuck = (card: Card | undefined) => blockerOf(position, blockers, card) !== undefined;
  const known = mistake && {
    ...mistake,
    isShiftFatal: isShiftFatal(mistake),
    unplayable: possible.unplayable,
  };
  const spoilt = known && withPin(plainestPlan(game, known, possible, isStuck), possible, blockers);
  const { misstep, plan } = spoilt ?? {};
  if (plan?.toll) return { loss: costlyCard(game, position, possible, plan.toll), ...spoilt };
  if (misstep && plan?.goal && isLockedOut(misstep, plan.goal)) {
    const isFrozen = possible.unplayable?.length === talonOf(position).length;
    return { loss: { kind: "locked-out", card: plan.goal, isFrozen }, ...spoilt };
  }
  const homeless = spoilt && homelessAfter(spoilt, possible);
  if (homeless) return homeless;
  const card = blockerOf(position, blockers, plan?.goal) ?? costliestBlocker(position, blockers);
  if (!card) {
    const lowest = PACK.find((each) => !possible.goesHome(each));
    return { loss: lowest && { kind: "homeless", card: lowest }, misstep };
  }
  const blamed = misstep && card === cardOf(misstep) ? card : carrierOf(position, card, plan?.legs);
  const stuck = stuckCard(game, position, possible, blamed, misstep);
  return { loss: plan ? inPlan(stuck, plan, position, possible) : stuck, ...spoilt };
}
