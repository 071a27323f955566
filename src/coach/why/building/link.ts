import type { Card } from "../../../cards/card.ts";
import { isColumn, type Position, pile, pileNumber, topCard, withPiles } from "../../../games/position.ts";
import { arrival, cardOf, type Leg, parentOf, type Route } from "../../route.ts";
import { cardsUnder } from "../layout.ts";
import {
  consequences,
  emptiesColumn,
  placeFilled,
  regroupsStock,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Link } from "./facts.ts";

/** In moves: a gain is named only if it comes soon. */
const SOON = 6;
/** Of a stock of 24 cards drawn in threes, counting the one that turns the waste over. */
const MOST_DRAWS_IN_PASS = 9;

/** The cards that a route builds in turn on `base`, down to the one that `leg` moves. */
function builtOn(base: Card, route: Route, leg: Leg): Card[] | undefined {
  const [card, parent] = [cardOf(leg) as Card, parentOf(leg)];
  if (parent === base) return [card];
  const placing = parent && route.slice(0, route.indexOf(leg)).findLast((other) => cardOf(other) === parent);
  const above = placing && builtOn(base, route, placing);
  return above && [...above, card];
}

/** The column that the first of some legs empties, or helps to. */
function emptyingBy(leg: Leg, onward: Route): Link | undefined {
  const last = consequences(onward).find(emptiesColumn);
  return last && { kind: "empties", column: pileNumber(sourceOf(last) as string), atOnce: last === leg };
}

/** How the leg of a missed plan that a mistake ruled out led to its last, which moves the stuck card. */
export function linkTo(stuck: Card, denied: Leg, route: Route): Link | undefined {
  const rival = cardOf(denied);
  const onward = route.slice(route.indexOf(denied));
  const shift = route.find((leg) => cardOf(leg) === stuck);
  if (!rival || rival === stuck || !shift || !onward.includes(shift)) return undefined;
  const cards = builtOn(rival, onward, shift);
  if (cards) return { kind: "holds", cards };
  const beneath = isColumn(sourceOf(denied) ?? "") ? cardsUnder(denied.from, rival) : [];
  const parent = parentOf(shift);
  const kindFor = (card: Card) => (card === beneath.at(-1) ? "uncovers" : "digs");
  if (parent && beneath.includes(parent)) return { kind: kindFor(parent), card: parent, for: stuck };
  if (beneath.includes(stuck)) return { kind: kindFor(stuck), card: stuck };
  const earned = placeFilled(shift) && emptyingBy(denied, onward.slice(0, -1));
  if (earned) return earned;
  const undrawn = regroupsStock(denied) && firstUndrawn(denied.from, onward.slice(1));
  if (undrawn) return { kind: "regroups", card: cardOf(undrawn) as Card, for: stuck, place: parent };
  const isUsed = (card: Card) => onward.some((leg) => cardOf(leg) === card || parentOf(leg) === card);
  const next = consequences(onward)[1];
  const [dug, held] = [beneath.find(isUsed), next && parentOf(next) === rival ? cardOf(next) : undefined];
  const card = dug ?? held;
  const user = dug && onward.find((leg) => parentOf(leg) === dug && cardOf(leg) !== rival);
  return {
    kind: "leads",
    step: card && { card, isHeld: !dug, user: user && cardOf(user) },
    for: stuck,
    place: parent,
  };
}

/** The first of some legs whose card would never come to the top of the waste, were they played in turn from a position. */
export function firstUndrawn(start: Position, legs: Route): Leg | undefined {
  let at = start;
  return legs.filter(regroupsStock).find((leg) => {
    const card = cardOf(leg) as Card;
    // Two passes show all that will ever come up.
    for (let draws = 0; topCard(at, "w") !== card && draws < 2 * MOST_DRAWS_IN_PASS; draws++)
      at = arrival({ from: at, move: "draw" });
    const isDrawn = topCard(at, "w") === card;
    at = withPiles(at, { w: pile(at, "w").slice(0, -1) });
    return !isDrawn;
  });
}

/** What a leg of a route gains, at once or within a few moves. */
export function gainOf(leg: Leg, route: Route): Link | undefined {
  if (turnsUpCard(leg)) return { kind: "turns-up" };
  const earned = emptyingBy(leg, route.slice(route.indexOf(leg)).slice(0, SOON));
  if (earned) return earned;
  const undrawn = regroupsStock(leg) && firstUndrawn(leg.from, route.slice(route.indexOf(leg) + 1));
  if (undrawn) return { kind: "regroups", card: cardOf(undrawn) as Card };
  const card = uncoveredBy(leg);
  return card && sourceOf(leg) !== "w" ? { kind: "uncovers", card } : undefined;
}
