// Which moves of a plan follow from the one that a mistake ruled out.

import { type Card, isRed, suitOf } from "../../../cards/card.ts";
import { isColumn } from "../../../games/position.ts";
import { arrival, cardOf, type Leg, parentOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { talonOf } from "../layout.ts";
import {
  chainFrom,
  destinationOf,
  enables,
  enablesOnTable,
  isFree,
  placeFilled,
  regroupsStock,
  remembered,
  runsMoveFreely,
  sourceOf,
  uncoveredBy,
} from "./dependence.ts";
import { firstUnplayable, inReach } from "./threes.ts";

export const isInColumn = (leg: Leg) => isColumn(sourceOf(leg) ?? "");

const inReachAt = remembered((leg) => inReach(leg.from));

/** Drawing three, to take a card uncovers the one under it, and regroups only those that come after it. */
export function bringsUp(leg: Leg, later: Leg): boolean {
  if (!regroupsStock(leg) || !regroupsStock(later)) return false;
  const [deck, card] = [talonOf(leg.from), cardOf(later) as Card];
  return uncoveredBy(leg) === card || deck.indexOf(cardOf(leg) as Card) < deck.indexOf(card);
}

/** Whether the card played, in the same place, would hold as much as the one that it shut out. */
export const holdsAsMuch = (mistake: Leg, denied: Leg) =>
  isFree(mistake) &&
  destinationOf(denied) === destinationOf(mistake) &&
  (!!parentOf(denied) ||
    (runsMoveFreely(mistake.from) &&
      isRed(suitOf(cardOf(mistake) as Card)) === isRed(suitOf(cardOf(denied) as Card))));

/** A twin that was a place where it lay, beside one that was not, makes one place where there could have been two. */
export const isOneMore = (mistake: Leg, denied: Leg) => isInColumn(mistake) && !isInColumn(denied);

/** From the leg that a mistake ruled out to the last of a route, by uses that the card played cannot stand in for. */
export function chainAfter(
  mistake: Misstep,
  denied: Leg,
  route: Route,
  isAllowed = (_leg: Leg, _later: Leg) => true,
): Route {
  const isHeld = (leg: Leg, later: Leg) => parentOf(later) === cardOf(leg);
  const isAsPlayed = (leg: Leg) => cardOf(leg) === cardOf(mistake) && parentOf(leg) === parentOf(mistake);
  const direct = (leg: Leg, later: Leg) =>
    enables(leg, later) &&
    !(isHeld(leg, later) && (isAsPlayed(later) || (holdsAsMuch(mistake, leg) && !isOneMore(mistake, leg))));
  // A card that is only parked in an empty place was moved for what lay under it.
  const isParked = (leg: Leg) => leg === denied && !!placeFilled(leg) && isInColumn(leg);
  const comesUp = regroupsStock(mistake) || regroupsStock(denied) ? inReach(arrival(mistake)) : [];
  const isUpAnyway = (leg: Leg, later: Leg) =>
    !isHeld(leg, later) && uncoveredBy(leg) === cardOf(later) && comesUp.includes(cardOf(later) as Card);
  const plain = (leg: Leg, later: Leg) =>
    direct(leg, later) && !(isParked(leg) && isHeld(leg, later)) && !isUpAnyway(leg, later);
  const regrouping = (leg: Leg, later: Leg) =>
    direct(leg, later) || (bringsUp(leg, later) && !inReachAt(leg).includes(cardOf(later) as Card));
  const onTable = (leg: Leg, later: Leg) => plain(leg, later) && enablesOnTable(leg, later);
  const missed = regroupsStock(denied) && firstUnplayable(mistake, route.slice(route.indexOf(denied) + 1));
  const byStock = (leg: Leg, later: Leg) =>
    leg === denied ? later === missed && bringsUp(leg, later) : onTable(leg, later);
  // Drawing three, a card that can still be played elsewhere was missed for what it would have brought up.
  const proved = mistake.unplayable?.includes(cardOf(denied) as Card)
    ? [onTable, byStock]
    : [byStock, onTable];
  // A card that was passed may have been of use only when it moved again.
  const again = (leg: Leg, later: Leg) =>
    direct(leg, later) || (mistake.move === "draw" && leg === denied && cardOf(leg) === cardOf(later));
  for (const leadsTo of [...(missed ? proved : []), plain, direct, regrouping, again]) {
    const chain = chainFrom(denied, route, (leg, later) => isAllowed(leg, later) && leadsTo(leg, later));
    if (chain.length > 0) return chain;
  }
  return [];
}
