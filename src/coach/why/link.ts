import type { Card } from "../../cards/card.ts";
import { isColumn, pile } from "../../games/position.ts";
import { cardOf, type Leg, parentOf, type Route } from "../route.ts";
import {
  consequences,
  emptiesColumn,
  placeFilled,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Link } from "./facts.ts";
import { cardsUnder } from "./layout.ts";

/** In moves: a gain is named if it comes soon, and a chain that reaches far is no explanation. */
const SOON = 6;
const FAR = 16;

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
  const kindFor = (card: Card) => (card === beneath.at(-1) ? "uncovers" : "digs");
  if (parent && beneath.includes(parent)) return { kind: kindFor(parent), card: parent, for: stuck };
  if (beneath.includes(stuck)) return { kind: kindFor(stuck), card: stuck };
  const place = parent ?? placeFilled(shift);
  const follows = consequences(onward.slice(0, Math.min(onward.indexOf(shift) + 1, FAR))).includes(shift);
  return place && follows && place !== placeFilled(denied) ? { kind: "leads", place, for: stuck } : undefined;
}

/** The card on which a route first puts this one, if a later pass through the stock turns it up. */
export function parentFromLaterPass(card: Card, route: Route): Card | undefined {
  const shift = route.find((leg) => cardOf(leg) === card);
  const parent = shift && parentOf(shift);
  const redeal = route.findIndex(({ from, move }) => move === "draw" && pile(from, "s").length === 0);
  const isDrawn = (leg: Leg) => cardOf(leg) === parent && sourceOf(leg) === "w";
  return redeal >= 0 && route.slice(redeal).some(isDrawn) ? parent : undefined;
}

/** What a leg of a route gains, at once or within a few moves. */
export function gainOf(leg: Leg, route: Route): Link | undefined {
  if (turnsUpCard(leg)) return { kind: "turns-up" };
  const following = consequences(route.slice(route.indexOf(leg)).slice(0, SOON));
  if (following.some(emptiesColumn)) return { kind: "empties", atOnce: emptiesColumn(leg) };
  const card = uncoveredBy(leg);
  return card && sourceOf(leg) !== "w" ? { kind: "uncovers", card } : undefined;
}
