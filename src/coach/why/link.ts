import type { Card } from "../../cards/card.ts";
import { isColumn } from "../../games/position.ts";
import { cardOf, type Leg, parentOf, type Route } from "../route.ts";
import { consequences, emptiesColumn, placeFilled, sourceOf, turnsUpCard } from "./dependence.ts";
import type { Link } from "./facts.ts";
import { cardsUnder } from "./layout.ts";

/** The cards that a route builds in turn on `base`, down to the one that `leg` moves. */
function builtOn(base: Card, route: Route, leg: Leg): Card[] | undefined {
  const [card, parent] = [cardOf(leg) as Card, parentOf(leg)];
  if (parent === base) return [card];
  const placing = parent && route.slice(0, route.indexOf(leg)).findLast((other) => cardOf(other) === parent);
  const above = placing && builtOn(base, route, placing);
  return above && [...above, card];
}

/** How a leg of a route, which a mistake ruled out, led to the first move of a card that is now stuck. */
export function linkTo(stuck: Card, denied: Leg, route: Route): Link | undefined {
  const rival = cardOf(denied);
  const onward = route.slice(route.indexOf(denied));
  const shift = route.find((leg) => cardOf(leg) === stuck);
  if (!rival || rival === stuck || !shift || !onward.includes(shift)) return undefined;
  const cards = builtOn(rival, onward, shift);
  if (cards) return { kind: "holds", cards };
  const beneath = isColumn(sourceOf(denied) ?? "") ? cardsUnder(denied.from, rival) : [];
  const parent = parentOf(shift);
  if (parent && beneath.includes(parent)) return { kind: "uncovers", card: parent, for: stuck };
  if (beneath.includes(stuck)) return { kind: "uncovers", card: stuck };
  const leadUp = consequences(onward.slice(0, onward.indexOf(shift)));
  const empties =
    placeFilled(shift) === "space" && placeFilled(denied) !== "space" && leadUp.some(emptiesColumn);
  return empties ? { kind: "empties", for: stuck } : undefined;
}

/** What a leg gains at once. */
export function gainOf(leg: Leg): Link | undefined {
  if (emptiesColumn(leg)) return { kind: "empties" };
  return turnsUpCard(leg) ? { kind: "turns-up" } : undefined;
}
