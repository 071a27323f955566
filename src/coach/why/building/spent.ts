import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { topCard } from "../../../games/position.ts";
import { arrival, cardOf, cardsOf, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import type { BuildingLoss, Misstep } from "../facts.ts";
import { emptyCount, faceDownCards, hasAnotherPass, wantsOf } from "../layout.ts";
import {
  destinationOf,
  hiddenUnder,
  isReady,
  placeFilled,
  regroupsStock,
  sourceOf,
  turnsUpCard,
} from "./dependence.ts";
import type { BuildingSpent } from "./facts.ts";
import { firstUndrawn, linkFrom } from "./link.ts";
import { deniedLeg, HORIZON, type MissedPlan } from "./missed-plan.ts";
import { passesAt } from "./passes.ts";

/** The leg of a plan whose card no longer comes up, if the plan fails there before it fails in the columns. */
export function lostToStock(mistake: Misstep, { legs, denied }: MissedPlan): Leg | undefined {
  // If the stuck card itself wanted the place that was taken, the stock is beside the point.
  if (denied && denied === legs.at(-1) && parentOf(denied) && parentOf(denied) === parentOf(mistake))
    return undefined;
  const others = legs.filter((leg) => cardOf(leg) !== cardOf(mistake));
  const undrawn = regroupsStock(mistake) ? firstUndrawn(arrival(mistake), others) : undefined;
  return undrawn && (!denied || legs.indexOf(undrawn) < legs.indexOf(denied)) ? undrawn : undefined;
}

/** Whether a card that was face down gives what was spent its worth. */
export function restsOnUnseen(
  mistake: Misstep,
  { link }: BuildingSpent,
  { goal, denied }: MissedPlan,
): boolean {
  const hidden = faceDownCards(mistake.from);
  const isHidden = (card?: Card) => card !== undefined && hidden.includes(card);
  if (denied && (isHidden(cardOf(denied)) || isHidden(parentOf(denied)))) return true;
  if ((link?.kind === "holds" || link?.kind === "adds-place") && isHidden(link.card)) return true;
  // When both moves turn up a card, only the deeper pile could have told them apart.
  if (denied?.from === mistake.from && turnsUpCard(mistake) && hiddenUnder(denied) > 0)
    return hiddenUnder(denied) <= hiddenUnder(mistake);
  return isHidden(goal) && link?.kind !== "empties" && link?.kind !== "turns-up";
}

/** What a move of a building game gave up, as far as it bears on the plan that it spoilt. */
export function spentBy(
  game: BuildingGame,
  mistake: Misstep,
  loss: BuildingLoss,
  line: Route,
  plan?: MissedPlan,
): BuildingSpent {
  const card = cardOf(mistake);
  const undrawn = plan && loss.kind === "stuck" && lostToStock(mistake, plan);
  if (card && undrawn) {
    const before = plan.legs.slice(0, plan.legs.indexOf(undrawn)).filter(regroupsStock).flatMap(cardsOf);
    return { kind: "stock-order", card, missed: cardOf(undrawn), before };
  }
  const denied = plan?.denied ?? deniedLeg(mistake, mistake.best);
  const rival = denied && cardOf(denied);
  const link =
    denied &&
    linkFrom(
      mistake,
      denied,
      plan ? (line.includes(denied) ? line : [denied]) : mistake.best.slice(0, HORIZON),
    );
  const wasReady = !!denied && isReady(mistake.from, denied);
  if (!card) return { kind: "passed", card: rival, wasReady, passes: passesAt(mistake), link };
  const after = arrival(mistake);
  const place = placeFilled(mistake);
  if (place) {
    const left = emptyCount(after, place === "cell" ? game.cells : game.columns);
    const user = denied && parentOf(denied) ? { child: rival } : { rival };
    return { kind: place, card, left, parents: wantsOf(game, card).parents, ...user, wasReady, link };
  }
  if (regroupsStock(mistake) && hasAnotherPass(mistake.from) && !rival) return { kind: "stock-order", card };
  const parent = parentOf(mistake);
  if (!parent) return { kind: "sent-home", card, child: rival, link };
  const couldWait =
    sourceOf(mistake) === "w" && hasAnotherPass(mistake.from) && !!denied && sourceOf(denied) !== "w";
  if (!denied || !rival || rival === parent) {
    const refuge = denied && destinationOf(denied);
    return { kind: "cover", card, covered: parent, refuge, wasReady, couldWait, link };
  }
  const { parents } = wantsOf(game, rival);
  const places = [...game.columns, ...game.cells, ...game.reserve, "w" as const];
  const last = !places.some((name) => parents.includes(topCard(after, name) as Card));
  return {
    kind: "parent",
    card,
    parent,
    rival,
    couldWait,
    isTakeBack: isTakeBack(denied),
    last,
    parents,
    link,
  };
}
