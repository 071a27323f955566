import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { type PileName, type Position, topCard } from "../../../games/position.ts";
import { refusal } from "../../../games/referee.ts";
import { arrival, cardOf, isTakeBack, type Leg, parentOf } from "../../route.ts";
import type { BuildingLoss, Misstep } from "../facts.ts";
import { emptyCount, faceDownCards, wantsOf } from "../layout.ts";
import {
  destinationOf,
  emptiesColumn,
  hiddenUnder,
  placeFilled,
  regroupsStock,
  sourceOf,
  turnsUpCard,
} from "./dependence.ts";
import type { BuildingSpent, Link } from "./facts.ts";
import { firstUndrawn, gainOf, linkTo } from "./link.ts";
import { deniedLeg, type MissedPlan } from "./missed-plan.ts";

/** Whether a later leg could be made in a position as it stands. */
const isReady = (from: Position, leg?: Leg) =>
  !!leg && !refusal(from, leg.move) && parentOf({ from, move: leg.move }) === parentOf(leg);

/** The leg of a plan whose card no longer comes up, if the plan fails there before it fails in the columns. */
function lostToStock(mistake: Misstep, { legs, denied, lost }: MissedPlan): Leg | undefined {
  const others = legs.filter((leg) => cardOf(leg) !== cardOf(mistake));
  const undrawn = regroupsStock(mistake) ? firstUndrawn(arrival(mistake), others) : undefined;
  return undrawn && (!denied || legs.indexOf(undrawn) < legs.indexOf(denied)) ? (lost ?? undrawn) : undefined;
}

const isFree = (leg: Leg) => topCard(leg.from, sourceOf(leg) as PileName) === cardOf(leg);

/** A gain that shows at once teaches more than a long chain of moves to the stuck card. */
function linkFrom(denied: Leg, mistake: Misstep, plan?: MissedPlan, loss?: BuildingLoss): Link | undefined {
  const link = plan?.denied && linkTo(plan.goal, denied, plan.legs);
  const isPlain = emptiesColumn(denied) || (turnsUpCard(denied) && !turnsUpCard(mistake));
  // The card played is the twin of one that wanted the same parent, and holds as much unless it is loaded already.
  const isNoOdds =
    link?.kind === "holds" && parentOf(denied) === parentOf(mistake) && parentOf(mistake) && isFree(mistake);
  if (link && !isNoOdds && !(link.kind === "leads" && isPlain)) return link;
  const gain = gainOf(denied, mistake.best);
  if (cardOf(denied) !== plan?.goal) return gain;
  // The loss goes on to say what lies under the stuck card.
  const noSpace = loss?.kind === "stuck" && loss.noSpace;
  return cardOf(denied) === parentOf(mistake) && gain?.kind === "empties" && noSpace ? gain : undefined;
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
  // When both moves turn up a card, only the deeper pile could have told them apart.
  if (denied?.from === mistake.from && turnsUpCard(mistake) && hiddenUnder(denied) > 0)
    return hiddenUnder(denied) <= hiddenUnder(mistake);
  return isHidden(goal) && link?.kind !== "empties" && link?.kind !== "turns-up";
}

/** What a move of a building game gave up, as far as it bears on the plan that it spoilt. */
export function spentBy(
  game: BuildingGame,
  mistake: Misstep,
  plan?: MissedPlan,
  loss?: BuildingLoss,
): BuildingSpent {
  const card = cardOf(mistake);
  const undrawn = plan && loss?.kind === "stuck" && lostToStock(mistake, plan);
  if (card && undrawn)
    return {
      kind: "stock-order",
      card,
      missed: cardOf(undrawn),
      link: linkTo(plan.goal, undrawn, plan.legs),
    };
  const denied = plan?.denied ?? deniedLeg(mistake, mistake.best);
  const rival = denied && cardOf(denied);
  const link = denied && linkFrom(denied, mistake, plan, loss);
  const wasReady = isReady(mistake.from, denied);
  if (!card) return { kind: "passed", card: rival, wasReady, link };
  const after = arrival(mistake);
  const place = placeFilled(mistake);
  if (place) {
    const left = emptyCount(after, place === "cell" ? game.cells : game.columns);
    const user = denied && parentOf(denied) ? { child: rival } : { rival };
    return { kind: place, card, left, ...user, link };
  }
  if (regroupsStock(mistake) && !rival) return { kind: "stock-order", card };
  const parent = parentOf(mistake);
  if (!parent) return { kind: "sent-home", card, child: rival, link };
  if (!denied || !rival || rival === parent) {
    const refuge = denied && destinationOf(denied);
    const isEmptying = !!denied && emptiesColumn(denied);
    return { kind: "cover", card, covered: parent, refuge, wasReady, emptiesColumn: isEmptying, link };
  }
  const { parents } = wantsOf(game, rival);
  const places = [...game.columns, ...game.cells, ...game.reserve, "w" as const];
  const last = !places.some((name) => parents.includes(topCard(after, name) as Card));
  return { kind: "parent", card, parent, rival, isTakeBack: isTakeBack(denied), last, parents, link };
}
