// Where a column can still be emptied, the loss is often that it must then be spent for good.

import type { Card } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";
import { arrival, cardOf, type Leg, parentOf } from "../../route.ts";
import { cardsUnder, liesInColumn, tableauOf } from "../layout.ts";
import { placeFilled, roomIn } from "./dependence.ts";
import type { Toll } from "./facts.ts";
import type { Possible } from "./sweep.ts";

/** More room than this is no shortage to speak of. */
export const TIGHT = 2;

/** Whether there is no such place to be had at all. */
export const isCramped = (mistake: Leg, { emptiesColumn, freesCell }: Possible) =>
  !emptiesColumn || (placeFilled(mistake) === "cell" && !freesCell);

/**
 * The cards near a mistake that can be got out of the way only at the cost of room. One that is built on another is in
 * nobody's way, unless the mistake put it there.
 */
export function tollsOf(mistake: Leg, possible: Possible): Toll[] {
  if (isCramped(mistake, possible)) return [];
  const game = gameOf(mistake.from) as BuildingGame;
  const [after, played, parent] = [arrival(mistake), cardOf(mistake), parentOf(mistake)];
  const isNear = (card: Card) => !parent || card === parent || builds(game.rules, card, parent);
  return tableauOf(after)
    .filter(isNear)
    .flatMap((card) => {
      const [on, most] = [cardsUnder(after, card).at(-1), possible.roomWithout(card)];
      if (!on || most === undefined || (card !== played && builds(game.rules, card, on))) return [];
      return most < Math.min(possible.mostRoom, TIGHT) ? { card, on, most } : [];
    });
}

/** Whether a position has the card out of the way, and the room too. */
export function escapes(position: Position, { card, on, most }: Toll): boolean {
  const isOff = !liesInColumn(position, card) || cardsUnder(position, card).at(-1) !== on;
  return isOff && roomIn(position) > most;
}
