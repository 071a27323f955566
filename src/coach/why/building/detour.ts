// In Klondike a stuck card that is still covered can often be uncovered another way, but only with what it needs itself.

import { type Card, isCard } from "../../../cards/card.ts";
import { cardOf, goesHome, type Leg, parentOf, type Route } from "../../route.ts";
import { isTwin, liesUnder, talonOf } from "../layout.ts";
import { destinationOf, runsMoveFreely } from "./dependence.ts";
import type { Detour, Place, Stuck } from "./facts.ts";
import type { Scene } from "./scene.ts";
import { hinders, shortestWayFor } from "./way-round.ts";

/** A leg, and each before it that put down the card that the last one went on. */
function supportOf(line: Route, leg: Leg): Route {
  const host = line.slice(0, line.indexOf(leg)).findLast((other) => cardOf(other) === parentOf(leg));
  return host ? [leg, ...supportOf(line, host)] : [leg];
}

function detourFor(scene: Scene, planned: Leg, support: Route): Detour | undefined {
  const mover = cardOf(planned) as Card;
  const { way } = shortestWayFor(scene, mover);
  const takerOf = (leg: Leg) => way.slice(0, -1).find((other) => hinders(other, leg));
  const needy = support.find((leg) => !goesHome(leg) && parentOf(leg) !== mover && takerOf(leg));
  if (!needy) return undefined;
  const [goal, wanted] = [destinationOf(way.at(-1) as Leg) as Place, parentOf(planned)];
  return {
    mover,
    goal,
    isOther: isCard(goal) && !!wanted && isTwin(goal, wanted),
    isInStock: isCard(goal) && talonOf(scene.position).includes(goal),
    place: destinationOf(needy) as Detour["place"],
    taker: cardOf(takerOf(needy) as Leg) as Card,
    isDirect: needy === support[0],
  };
}

/** For the first card of the chain that lies on the stuck one. */
export function detourOf(scene: Scene, stuck: Stuck): Detour | undefined {
  const { position, spoilt, line } = scene;
  const shift = spoilt?.chain.at(-1);
  if (!spoilt || !shift || cardOf(shift) !== stuck.card || !runsMoveFreely(position)) return undefined;
  const { link } = spoilt;
  const told = [cardOf(spoilt.denied), link?.card, link && "guest" in link && link.guest];
  const lift = spoilt.chain.find(
    (leg) => told.includes(cardOf(leg)) && liesUnder(position, stuck.card, cardOf(leg)),
  );
  return lift && detourFor(scene, lift, supportOf(line, shift));
}
