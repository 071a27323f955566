// With no stock, the card that a mistake shut out can often still be moved. The room that this takes is the real loss.

import type { Card } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import { isCell, pileOf } from "../../../games/position.ts";
import { cardOf, type Leg, parentOf } from "../../route.ts";
import { liesInColumn } from "../layout.ts";
import { placeFilled, uncoveredBy } from "./dependence.ts";
import type { Parking } from "./facts.ts";
import type { Scene } from "./scene.ts";
import { isSame, shortestWayFor } from "./way-round.ts";

/** Whether a card that is lifted off another can follow it, and so give its place back, with no other card in need of that. */
function canFollow({ game, mistake }: Scene, lift: Leg, shift: Leg): boolean {
  const [card, mover] = [cardOf(lift), cardOf(shift)] as [Card, Card];
  if (uncoveredBy(lift) !== mover || !parentOf(shift) || !builds(game.rules, card, mover)) return false;
  const guest = mistake.best.find((leg) => parentOf(leg) === mover);
  return !guest || cardOf(guest) === card;
}

export function parkingFor(scene: Scene): Parking | undefined {
  const { mistake, position, spoilt } = scene;
  const mover = spoilt && cardOf(spoilt.denied);
  if (!spoilt || !mover) return undefined;
  const { way, strays } = shortestWayFor(scene, mover);
  const stray = strays.find((leg) => placeFilled(leg) && !isSame(leg, spoilt.denied));
  const place = stray && placeFilled(stray);
  if (!place || canFollow(scene, stray, way.at(-1) as Leg)) return undefined;
  const card = cardOf(stray) as Card;
  // A third card is moved for reasons that the text has no room for.
  if (card !== mover && card !== cardOf(mistake)) return undefined;
  const aside = isCell(pileOf(position, mover)) ? "cell" : "reserve";
  return {
    mover,
    card,
    place,
    aside: liesInColumn(position, mover) ? undefined : aside,
  };
}
