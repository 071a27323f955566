// A player who is shown that one way is shut looks for another. Often there is one, and what it uses up is the real loss.

import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isColumn, type Position, pileOf } from "../../../games/position.ts";
import { cardOf, cardsOf, type Leg, parentOf, type Route } from "../../route.ts";
import { coversOf, faceDownCards } from "../layout.ts";
import { destinationOf, lasting, runsMoveFreely, stepsTo } from "./dependence.ts";
import type { Place, WayRound } from "./facts.ts";
import { shortestKlondikeWays } from "./klondike-ways.ts";
import type { Connection } from "./link.ts";
import { type Possible, shortestWays } from "./sweep.ts";

/** A reader cannot find a longer way on the table. */
const LONGEST = 3;
/** The search also counts the cards that go home on the way. */
const LONGEST_SOUGHT = 8;

/** Of the moves that the card's own depends on, those that are not undone by then. None unless they are few and in view. */
function shortestWayFor(game: BuildingGame, position: Position, card: Card): Route {
  const [way] =
    game.rules.draw > 0
      ? shortestKlondikeWays(game, position, [card], 1)
      : shortestWays(game, position, [card], 1, LONGEST_SOUGHT);
  const legs = stepsTo(card, way);
  const isHidden = (leg: Leg) =>
    [cardOf(leg), parentOf(leg)].some((each) => faceDownCards(position).includes(each as Card));
  return legs.length > LONGEST || legs.some(isHidden) ? [] : lasting(legs);
}

/** Whether one leg takes the place that another needs, or pins its card. */
function hinders(leg: Leg, needy: Leg): boolean {
  if (cardOf(leg) === cardOf(needy) || destinationOf(leg) === "home") return false;
  return (
    destinationOf(leg) === destinationOf(needy) ||
    (parentOf(leg) === cardOf(needy) && !runsMoveFreely(leg.from))
  );
}

/**
 * The shortest other way to move a card that stood between a mistake and the last card of its chain, which is stuck.
 * Nothing unless it gets in that card's way.
 */
export function wayRound(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  { chain, link }: Connection,
): WayRound | undefined {
  const shift = chain.at(-1) as Leg;
  const [cover] = coversOf(game, position, cardOf(shift) as Card);
  const told = chain
    .slice(0, -1)
    .flatMap(cardsOf)
    .filter((card, index) => index === 0 || card === link?.card);
  for (const card of new Set(cover ? [...told, cover] : told)) {
    if (!isColumn(pileOf(position, card)) || !possible.moves(card)) continue;
    const leg = shortestWayFor(game, position, card).findLast((each) => hinders(each, shift));
    if (leg)
      return {
        mover: card,
        isCover: card === cover,
        card: cardOf(leg) as Card,
        place: destinationOf(leg) as Place,
      };
  }
  return undefined;
}
