// In Klondike a card that is shut out can often still move, a longer way. The loss is what that way uses up.

import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import { cardOf, goesHome, type Leg, type Route } from "../../route.ts";
import { coversOf } from "../layout.ts";
import { destinationOf, lasting, stepsTo } from "./dependence.ts";
import type { LongWay, Place, Stuck } from "./facts.ts";
import { shortestKlondikeWays } from "./klondike-ways.ts";
import type { Connection } from "./link.ts";
import type { Possible } from "./sweep.ts";

/** Whether one leg takes the card or the column that another needs. */
function takesPlaceOf(leg: Leg, needy: Leg): boolean {
  const place = destinationOf(needy);
  return place !== "home" && (destinationOf(leg) === place || (goesHome(leg) && cardOf(leg) === place));
}

/** What the shortest other way to move the card on a stuck one takes from that. `plan` ends with the stuck card's move. */
function wayFor(game: BuildingGame, position: Position, mover: Card, plan: Route): LongWay | undefined {
  const last = plan.at(-1) as Leg;
  const uses = destinationOf(last) as Place;
  const way = lasting(stepsTo(mover, shortestKlondikeWays(game, position, [mover], 1)[0]));
  const isPlanned = (leg: Leg) =>
    plan.some((other) => cardOf(other) === cardOf(leg) && destinationOf(other) === destinationOf(leg));
  const stray = way.find((leg) => !isPlanned(leg) && takesPlaceOf(leg, last));
  const place = destinationOf(way.at(-1) ?? last) as Place;
  return stray && place !== "home" ? { mover, place, uses, isSentHome: goesHome(stray) } : undefined;
}

/** Nothing unless the text names the card on the stuck one, and that can still move. */
export function longWay(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  { card, depth }: Stuck,
  { denied, link }: Connection,
  win: Route,
): LongWay | undefined {
  const [cover] = coversOf(game, position, card);
  if (game.rules.draw === 0 || depth === 0 || !cover) return undefined;
  if (![cardOf(denied), link?.card].includes(cover) || !possible.moves(cover)) return undefined;
  const plan = stepsTo(card, win);
  return plan.length > 0 ? wayFor(game, position, cover, plan) : undefined;
}
