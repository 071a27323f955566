// In Klondike a stuck card that is still covered can often be uncovered another way, but only with what it needs itself.

import { type Card, isCard, rankOf, suitOf } from "../../../cards/card.ts";
import { cardOf, goesHome, type Leg, parentOf, type Route } from "../../route.ts";
import { isTwin, liesUnder, talonOf } from "../layout.ts";
import { destinationOf, hostOf, runsMoveFreely } from "./dependence.ts";
import type { Detour, Place, Stuck } from "./facts.ts";
import type { Scene } from "./scene.ts";
import { hinders, shortestWayFor } from "./way-round.ts";

/** A leg, and each before it that put down the card that the last one went on. */
function supportOf(line: Route, leg: Leg): Route {
  const host = hostOf(line, leg);
  return host ? [leg, ...supportOf(line, host)] : [leg];
}

/** Whether a card has to go home before the one that a leg sends there. */
function goesHomeBefore(card: Card, leg: Leg): boolean {
  const later = cardOf(leg) as Card;
  return goesHome(leg) && suitOf(card) === suitOf(later) && rankOf(card) < rankOf(later);
}

function detourFor(scene: Scene, planned: Leg, shift: Leg): Detour | undefined {
  const mover = cardOf(planned) as Card;
  const { way } = shortestWayFor(scene, mover);
  const goal = way.slice(-1).map(destinationOf)[0];
  if (!goal) return undefined;
  if (isCard(goal) && goesHomeBefore(goal, shift)) return { kind: "pins", mover, goal };
  const takerOf = (leg: Leg) => way.slice(0, -1).find((other) => hinders(other, leg));
  const needy = supportOf(scene.line, shift).find(
    (leg) => !goesHome(leg) && parentOf(leg) !== mover && takerOf(leg),
  );
  const wanted = parentOf(planned);
  return (
    needy && {
      kind: "takes",
      mover,
      goal,
      isOther: isCard(goal) && !!wanted && isTwin(goal, wanted),
      isInStock: isCard(goal) && talonOf(scene.position).includes(goal),
      taker: cardOf(takerOf(needy) as Leg) as Card,
      place: destinationOf(needy) as Exclude<Place, "home">,
      isDirect: needy === shift,
    }
  );
}

/** For the first card of the chain that lies on the stuck one. */
export function detourOf(scene: Scene, stuck: Stuck): Detour | undefined {
  const { position, spoilt } = scene;
  const shift = spoilt?.chain.at(-1);
  if (!spoilt || !shift || cardOf(shift) !== stuck.card || !runsMoveFreely(position)) return undefined;
  const { link } = spoilt;
  const told = [cardOf(spoilt.denied), link?.card, link && "guest" in link && link.guest];
  const lift = spoilt.chain.find(
    (leg) => told.includes(cardOf(leg)) && liesUnder(position, stuck.card, cardOf(leg)),
  );
  return lift && detourFor(scene, lift, shift);
}
