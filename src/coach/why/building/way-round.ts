// A player who is shown that one way is shut looks for another. Often there is one, and what it uses up is the real loss.

import { type Card, isCard, rankOf } from "../../../cards/card.ts";
import type { Position } from "../../../games/position.ts";
import { cardOf, cardsOf, goesHome, type Leg, parentOf, type Route } from "../../route.ts";
import { coversOf, faceDownCards, liesInColumn, talonOf } from "../layout.ts";
import {
  chainFrom,
  destinationOf,
  emptyOfKind,
  lasting,
  placeFilled,
  runsMoveFreely,
  stepsTo,
} from "./dependence.ts";
import type { Errand, Place, Stuck, WayRound } from "./facts.ts";
import { shortestKlondikeWays } from "./klondike-ways.ts";
import type { Scene } from "./scene.ts";
import { shortestWays } from "./sweep.ts";

/** A reader can find a way of this many moves on the table, if all its cards are in view. */
export const PLAIN = 3;
/** The search also counts the cards that go home on the way. */
const LONGEST_SOUGHT = 10;

export const isSame = (leg: Leg, other: Leg) =>
  cardOf(leg) === cardOf(other) && destinationOf(leg) === destinationOf(other);

/** The moves that a card's own depends on and that are not undone by then, and those of them that the line did without, last first. */
export function shortestWayFor(
  { game, position, possible, line }: Scene,
  card: Card,
): { way: Route; strays: Route } {
  if (possible && !possible.moves(card)) return { way: [], strays: [] };
  const [moves] =
    game.rules.draw > 0
      ? shortestKlondikeWays(game, position, [card], 1)
      : shortestWays(game, position, [card], 1, LONGEST_SOUGHT);
  const way = lasting(stepsTo(card, moves));
  return { way, strays: way.filter((leg) => !line.some((other) => isSame(leg, other))).toReversed() };
}

/** Whether one leg takes the place that another needs, or pins its card. */
export function hinders(leg: Leg, needy: Leg): boolean {
  if (cardOf(leg) === cardOf(needy) || goesHome(leg)) return false;
  const isPinned = parentOf(leg) === cardOf(needy) && (goesHome(needy) || !runsMoveFreely(leg.from));
  return isPinned || destinationOf(leg) === destinationOf(needy);
}

/** What the first leg of a chain is for, if the rest is one errand. */
function errandIn(position: Position, [, ...chain]: Route): Errand | undefined {
  const step = chain.findLast((leg) => placeFilled(leg) || liesInColumn(position, parentOf(leg)));
  if (!step) return chain.length > 0 && chain.every(parentOf) ? { kind: "builds" } : undefined;
  const card = parentOf(step);
  return card ? { kind: "digs", card, steps: chain.length - 1 - chain.indexOf(step) } : { kind: "empties" };
}

/** Whether two legs go to different places of one kind. */
function isAnother(leg: Leg, planned?: Leg): boolean {
  const kindOf = (place?: Place) => (place && isCard(place) ? rankOf(place) : place);
  if (!planned || kindOf(destinationOf(planned)) !== kindOf(destinationOf(leg))) return false;
  return !parentOf(leg) || parentOf(leg) !== parentOf(planned);
}

function roundFor(scene: Scene, mover: Card, { card, wants }: Stuck, shift: Leg): WayRound | undefined {
  const { game, position, line } = scene;
  const { way, strays } = shortestWayFor(scene, mover);
  const hidden: readonly (Card | undefined)[] = faceDownCards(position);
  const isInView = way.every((leg) => !hidden.includes(cardOf(leg)) && !hidden.includes(parentOf(leg)));
  const isShort = way.length <= PLAIN && isInView && liesInColumn(position, mover);
  const [stray, last] = [
    (isShort ? way.toReversed() : strays).find((leg) => hinders(leg, shift)),
    way.at(-1),
  ];
  if (!stray || !last) return undefined;
  // A longer way is worth telling only in Klondike, and only if it ends at a card or a column.
  if (!isShort && (!runsMoveFreely(position) || goesHome(last))) return undefined;
  const place = destinationOf(stray) as WayRound["place"];
  return {
    mover,
    isCover: coversOf(game, position, card)[0] === mover,
    refuge: destinationOf(last) as Place,
    isAnother: isAnother(
      last,
      line.find((leg) => cardOf(leg) === mover),
    ),
    card: cardOf(stray) as Card,
    place,
    errand: errandIn(position, chainFrom(stray, way)),
    isUnwon: !isCard(place) && emptyOfKind(position, place) === 0,
    isPlain: isShort || stray === last,
    hasSpare: wants.parents.some((parent) => parent !== place && talonOf(position).includes(parent)),
  };
}

/** Another way to move a card that stood between a mistake and a stuck one. Nothing unless it gets in that one's way. */
export function wayRound(scene: Scene, stuck: Stuck): WayRound | undefined {
  const { game, position, spoilt } = scene;
  const shift = spoilt?.chain.at(-1);
  if (!spoilt || !shift || cardOf(shift) !== stuck.card) return undefined;
  if (spoilt.bridge?.isFar && !runsMoveFreely(position)) return undefined;
  const told = spoilt.chain
    .flatMap(cardsOf)
    .filter((card, index) => index === 0 || card === spoilt.link?.card);
  for (const mover of new Set([...told, ...coversOf(game, position, stuck.card).slice(0, 1)])) {
    const round = mover !== stuck.card && roundFor(scene, mover, stuck, shift);
    if (round) return round;
  }
  return undefined;
}
