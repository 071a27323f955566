// A player who is shown that one way is shut looks for another. Often there is one, and what it uses up is the real loss.

import { type Card, isCard } from "../../../cards/card.ts";
import { cardOf, cardsOf, goesHome, type Leg, parentOf, type Route } from "../../route.ts";
import { coversOf, faceDownCards, liesInColumn } from "../layout.ts";
import { destinationOf, emptyOfKind, lasting, runsMoveFreely, stepsTo } from "./dependence.ts";
import type { Stuck, WayRound } from "./facts.ts";
import { shortestKlondikeWays } from "./klondike-ways.ts";
import type { Scene } from "./scene.ts";
import { shortestWays } from "./sweep.ts";

/** A reader can find a way of this many moves on the table, if all its cards are in view. */
const PLAIN = 3;
/** The search also counts the cards that go home on the way. */
const LONGEST_SOUGHT = 10;

export const isSame = (leg: Leg, other: Leg) =>
  cardOf(leg) === cardOf(other) && destinationOf(leg) === destinationOf(other);

function searchWay({ game, position, possible }: Scene, card: Card): Route {
  if (possible && !possible.moves(card)) return [];
  const [moves] =
    game.rules.draw > 0
      ? shortestKlondikeWays(game, position, [card], 1)
      : shortestWays(game, position, [card], 1, LONGEST_SOUGHT);
  return lasting(stepsTo(card, moves));
}

/** The moves that a card's own depends on and that are not undone by then, and those of them that the line did without, last first. */
export function shortestWayFor(scene: Scene, card: Card): { way: Route; strays: Route } {
  const { line, ways } = scene;
  const way = ways.get(card) ?? searchWay(scene, card);
  ways.set(card, way);
  return { way, strays: way.filter((leg) => !line.some((other) => isSame(leg, other))).toReversed() };
}

/** Whether one leg takes the place that another needs, or pins its card. */
export function hinders(leg: Leg, needy: Leg): boolean {
  if (cardOf(leg) === cardOf(needy) || goesHome(leg)) return false;
  const isPinned = parentOf(leg) === cardOf(needy) && (goesHome(needy) || !runsMoveFreely(leg.from));
  return isPinned || destinationOf(leg) === destinationOf(needy);
}

function roundFor(scene: Scene, mover: Card, stuck: Card, shift: Leg): WayRound | undefined {
  const { game, position } = scene;
  const { way, strays } = shortestWayFor(scene, mover);
  const hidden: readonly (Card | undefined)[] = faceDownCards(position);
  const isInView = way.every((leg) => !hidden.includes(cardOf(leg)) && !hidden.includes(parentOf(leg)));
  const isShort = way.length <= PLAIN && isInView && liesInColumn(position, mover);
  const stray = (isShort ? way.toReversed() : strays).find((leg) => hinders(leg, shift));
  // A longer way is worth telling only in Klondike, and only if its last move does the harm.
  if (!stray || !(isShort || (runsMoveFreely(position) && stray === way.at(-1)))) return undefined;
  const place = destinationOf(stray) as WayRound["place"];
  return {
    mover,
    isCover: coversOf(game, position, stuck)[0] === mover,
    card: cardOf(stray) as Card,
    place,
    isUnwon: !isCard(place) && emptyOfKind(position, place) === 0,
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
    const round = mover !== stuck.card && roundFor(scene, mover, stuck.card, shift);
    if (round) return round;
  }
  return undefined;
}
