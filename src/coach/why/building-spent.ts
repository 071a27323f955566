import type { Card } from "../../cards/card.ts";
import { klondike } from "../../games/building/klondike.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { topCard } from "../../games/position.ts";
import { refusal } from "../../games/referee.ts";
import { arrival, cardOf, type Leg, parentOf } from "../route.ts";
import { destinationOf, emptiesColumn, placeFilled, regroupsStock, runsMoveFreely } from "./dependence.ts";
import type { BuildingSpent, Link, Misstep } from "./facts.ts";
import { guide } from "./guide.ts";
import { cardsUnder, emptyCount, wantsOf } from "./layout.ts";
import { gainOf, lastDrawn, linkTo } from "./link.ts";
import { deniedLeg, type MissedPlan } from "./missed-plan.ts";

/** Later moves of a win than this have little to do with the mistake. */
const NEAR = 12;

/** `getaway` is the leg of the best route that moves the covered card. */
function covering(
  { from, best }: Misstep,
  card: Card,
  covered: Card,
  getaway?: Leg,
  link?: Link,
): BuildingSpent {
  const wasReady =
    !!getaway && !refusal(from, getaway.move) && parentOf({ from, move: getaway.move }) === parentOf(getaway);
  const [bottom] = cardsUnder(from, covered);
  const isEmptied =
    !runsMoveFreely(from) &&
    best.slice(0, NEAR).some((leg) => cardOf(leg) === (bottom ?? covered) && emptiesColumn(leg));
  return {
    kind: "cover",
    card,
    covered,
    refuge: getaway && destinationOf(getaway),
    wasReady,
    empties: isEmptied ? (bottom ? "soon" : "at-once") : undefined,
    link,
  };
}

/** If drawing one card at a time would still win, the harm was done to the stock and not to the columns. */
function isStockToBlame(mistake: Misstep, { denied }: MissedPlan): boolean {
  if (!regroupsStock(mistake) || (denied && regroupsStock(denied))) return false;
  return !denied || guide({ ...arrival(mistake), game: klondike.id }).verdict === "winnable";
}

/** What a move of a building game gave up, as far as it bears on the plan that it spoilt. */
export function spentBy(game: BuildingGame, mistake: Misstep, plan?: MissedPlan): BuildingSpent {
  const card = cardOf(mistake);
  if (card && plan && isStockToBlame(mistake, plan)) {
    const missed = lastDrawn(plan.legs);
    return { kind: "stock-order", card, missed: missed === card ? undefined : missed };
  }
  const denied = plan?.denied ?? deniedLeg(mistake, mistake.best);
  const rival = denied && cardOf(denied);
  const link = denied && (plan?.denied ? linkTo(plan.goal, denied, plan.legs) : gainOf(denied, mistake.best));
  if (!card) return { kind: "passed", card: rival, link };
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
  if (!rival || rival === parent) return covering(mistake, card, parent, denied, link);
  const { parents } = wantsOf(game, rival);
  const places = [...game.columns, ...game.cells, ...game.reserve, "w" as const];
  const last = !places.some((name) => parents.includes(topCard(after, name) as Card));
  return { kind: "parent", card, parent, rival, last, parents, link };
}
