import type { Card } from "../../cards/card.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { type Position, topCard } from "../../games/position.ts";
import { refusal } from "../../games/referee.ts";
import { arrival, cardOf, isTakeBack, type Leg, parentOf } from "../route.ts";
import {
  destinationOf,
  emptiesColumn,
  placeFilled,
  regroupsStock,
  runsMoveFreely,
  turnsUpCard,
} from "./dependence.ts";
import type { BuildingLoss, BuildingSpent, Link, Misstep } from "./facts.ts";
import { cardsUnder, emptyCount, faceDownCards, wantsOf } from "./layout.ts";
import { firstUndrawn, gainOf, linkTo } from "./link.ts";
import { deniedLeg, type MissedPlan } from "./missed-plan.ts";

/** Later moves of a win than this have little to do with the mistake. */
const NEAR = 12;

/** Whether a later leg could be made in a position as it stands. */
const isReady = (from: Position, leg?: Leg) =>
  !!leg && !refusal(from, leg.move) && parentOf({ from, move: leg.move }) === parentOf(leg);

/** `getaway` is the leg of the best route that moves the covered card. */
function covering(
  { from, best }: Misstep,
  card: Card,
  covered: Card,
  getaway?: Leg,
  link?: Link,
): BuildingSpent {
  const [bottom] = cardsUnder(from, covered);
  const isEmptied =
    !runsMoveFreely(from) &&
    best.slice(0, NEAR).some((leg) => cardOf(leg) === (bottom ?? covered) && emptiesColumn(leg));
  return {
    kind: "cover",
    card,
    covered,
    refuge: getaway && destinationOf(getaway),
    wasReady: isReady(from, getaway),
    empties: isEmptied ? (bottom ? "soon" : "at-once") : undefined,
    link,
  };
}

/** The leg of a plan whose card no longer comes up, if the plan fails there before it fails in the columns. */
function lostToStock(mistake: Misstep, { legs, denied }: MissedPlan): Leg | undefined {
  const others = legs.filter((leg) => cardOf(leg) !== cardOf(mistake));
  const undrawn = regroupsStock(mistake) ? firstUndrawn(arrival(mistake), others) : undefined;
  return undrawn && (!denied || legs.indexOf(undrawn) < legs.indexOf(denied)) ? undrawn : undefined;
}

/** A gain that shows at once teaches more than a long chain of moves to the stuck card. */
function linkFrom(denied: Leg, mistake: Misstep, plan?: MissedPlan, loss?: BuildingLoss): Link | undefined {
  const link = plan?.denied && linkTo(plan.goal, denied, plan.legs);
  const isPlain = emptiesColumn(denied) || (turnsUpCard(denied) && !turnsUpCard(mistake));
  if (link && !(link.kind === "leads" && isPlain)) return link;
  const gain = gainOf(denied, mistake.best);
  if (cardOf(denied) !== plan?.goal) return gain;
  // The loss goes on to say what lies under the stuck card.
  const noSpace = loss?.kind === "stuck" && loss.noSpace;
  return cardOf(denied) === parentOf(mistake) && gain?.kind === "empties" && noSpace ? gain : undefined;
}

/** Whether a card that was face down gives what was spent its worth. */
export function restsOnUnseen(
  { from }: Misstep,
  spent: BuildingSpent,
  { goal, denied }: MissedPlan,
): boolean {
  const isPlain = "link" in spent && (spent.link?.kind === "empties" || spent.link?.kind === "turns-up");
  return faceDownCards(from).some(
    (card) => (denied && [cardOf(denied), parentOf(denied)].includes(card)) || (card === goal && !isPlain),
  );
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
  if (!card) return { kind: "passed", card: rival, wasReady: isReady(mistake.from, denied), link };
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
  if (!denied || !rival || rival === parent) return covering(mistake, card, parent, denied, link);
  const { parents } = wantsOf(game, rival);
  const places = [...game.columns, ...game.cells, ...game.reserve, "w" as const];
  const last = !places.some((name) => parents.includes(topCard(after, name) as Card));
  return { kind: "parent", card, parent, rival, isTakeBack: isTakeBack(denied), last, parents, link };
}
