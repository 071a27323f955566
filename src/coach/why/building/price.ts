// With no stock, a mistake can often be mended. What that costs is then the real loss.

import type { Card } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import { isCell, pileOf } from "../../../games/position.ts";
import { cardOf, type Leg, parentOf } from "../../route.ts";
import { liesInColumn } from "../layout.ts";
import { firstUse, placeFilled, stepsTo, uncoveredBy } from "./dependence.ts";
import type { Price } from "./facts.ts";
import { FAR } from "./line.ts";
import type { Scene } from "./scene.ts";
import { shortestWays } from "./sweep.ts";
import { isSame, PLAIN, shortestWayFor } from "./way-round.ts";

const WAYS_TRIED = 3;

/** The empty place that it takes to move the card that a mistake shut out, after all. */
function parkingFor(scene: Scene): Price | undefined {
  const { game, position, mistake, spoilt } = scene;
  const mover = spoilt && cardOf(spoilt.denied);
  if (!spoilt || !mover) return undefined;
  const { way, strays } = shortestWayFor(scene, mover);
  const stray = strays.find((leg) => placeFilled(leg) && !isSame(leg, spoilt.denied));
  const place = stray && placeFilled(stray);
  if (!place) return undefined;
  const [card, isOnMover] = [cardOf(stray) as Card, uncoveredBy(stray) === mover];
  // A card that is lifted off another may follow it, and so give its place back.
  const canFollow = isOnMover && !!parentOf(way.at(-1) as Leg) && builds(game.rules, card, mover);
  const guest = mistake.best.find((leg) => parentOf(leg) === mover);
  if (canFollow && (!guest || cardOf(guest) === card)) return undefined;
  const aside = liesInColumn(position, mover)
    ? undefined
    : isCell(pileOf(position, mover))
      ? "cell"
      : "reserve";
  return { kind: "parking", mover, card, place, aside, isOnMover };
}

/** The card that is used up by moving the one played on, out of the place that it filled. */
export function refundFor({ game, position, mistake }: Scene): Price | undefined {
  const [card, place] = [cardOf(mistake), placeFilled(mistake)];
  if (!card || !place) return undefined;
  const way = shortestWays(game, position, [card], WAYS_TRIED, PLAIN)
    .map((moves) => stepsTo(card, moves))
    .find((legs) => legs.every(parentOf));
  const near = mistake.best.slice(0, FAR);
  for (const leg of way ?? []) {
    const parent = parentOf(leg) as Card;
    const use = firstUse(near, parent);
    if (!use || cardOf(use) === cardOf(leg) || !liesInColumn(position, parent)) continue;
    const rival = cardOf(use) === parent ? undefined : cardOf(use);
    return { kind: "refund", place, card, isDirect: cardOf(leg) === card, parent, rival };
  }
  return undefined;
}

export const priceOf = (scene: Scene) => refundFor(scene) ?? parkingFor(scene);
