// Of all that can never happen after a mistake, the one thing to tell.

import { type Card, PACK } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import { cardOf } from "../../route.ts";
import type { BuildingLoss, Misstep } from "../facts.ts";
import { blockerOf, blockersOf, carrierOf, costliestBlocker, costlyCard, stuckCard } from "./blockers.ts";
import { carriesRunOf, destinationOf, placeFilled, runsMoveFreely } from "./dependence.ts";
import type { Stuck } from "./facts.ts";
import { type MissedPlan, planCutShort, planToGoHome } from "./missed-plan.ts";
import { lostInDeck } from "./passes.ts";
import { plainestPlan, type Spoilt, withChoiceFirst } from "./plainest-plan.ts";
import type { Possible } from "./sweep.ts";
import { isLockedOut, isShiftFatal, lostToStock } from "./threes.ts";
import { TIGHT } from "./tolls.ts";

/** A loss, with the best line and the part of it that show how the mistake led there. */
interface Finding extends Partial<Spoilt> {
  readonly loss?: BuildingLoss;
}

/** A card that never goes home, where that is nearer to the mistake than any that never moves. */
function homelessAfter({ misstep, plan }: Spoilt, possible: Possible): Finding | undefined {
  const isExplained =
    plan?.goal === (plan?.denied && cardOf(plan.denied)) ||
    (plan && lostToStock(misstep, plan.legs, plan.denied));
  const covered = !isExplained && planToGoHome(misstep, possible);
  if (covered)
    return { loss: { kind: "homeless", card: covered.goal, under: cardOf(misstep) }, misstep, plan: covered };
  const shorter = plan && !isExplained && planCutShort(misstep, possible, plan);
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
  const spoilt = known && plainestPlan(game, known, possible, isStuck);
  const { misstep, plan } = spoilt ?? {};
  if (plan?.toll) return { loss: costlyCard(game, position, possible, plan.toll), ...spoilt };
  if (misstep && plan?.goal && isLockedOut(misstep, plan.goal))
    return { loss: { kind: "locked-out", card: plan.goal }, ...spoilt };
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
