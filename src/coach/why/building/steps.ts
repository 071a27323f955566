// The moves that are told after the better one.

import type { Card } from "../../../cards/card.ts";
import { foundationOf, isFoundation, type Position, pileOf, topCard } from "../../../games/position.ts";
import {
  arrival,
  cardOf,
  goesHome,
  isSafe,
  isTakeBack,
  type Leg,
  parentOf,
  type Route,
} from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { faceDownCards } from "../layout.ts";
import {
  carriesRunOf,
  destinationOf,
  firstUse,
  hostOf,
  isFree,
  isReady,
  runsMoveFreely,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Place } from "./facts.ts";
import { emptiedBy } from "./link.ts";
import type { Step } from "./purpose-facts.ts";

/** With the move ruled out, which is not told again. */
const MOST_IN_CHAIN = 5;

/** A chain with the moves that bring down the cards that it builds on, or else alone. Nothing if that too would be a recital. */
export function gistOf(line: Route, chain: Route): Route | undefined {
  const hosted = new Set(chain);
  for (const leg of hosted) {
    const host = hostOf(line, leg);
    if (host && sourceOf(host) === "w") hosted.add(host);
  }
  return [line.filter((leg) => hosted.has(leg)), chain].find(({ length }) => length <= MOST_IN_CHAIN);
}

/** How many of some legs can be made in turn straight after the first of the best line, or with only safe cards between. */
export function readyCount(best: Route, legs: Route): number {
  const [first, ...next] = best.filter((leg, index) => index === 0 || legs.includes(leg) || !isSafe(leg));
  let position = arrival(first as Leg);
  const replayed = legs.findIndex((leg) => {
    if (!isReady(position, leg)) return true;
    position = arrival({ from: position, move: leg.move });
    return false;
  });
  const inOrder = legs.findIndex((leg, index) => leg !== next[index]);
  return replayed < 0 || inOrder < 0 ? legs.length : Math.max(replayed, inOrder);
}

/** Whether a leg carries a card that the reader knows to be on it: one that lay there at the start, or that these legs put there. */
function showsRun(start: Position, legs: Route, leg: Leg): boolean {
  if (isFree(leg) || runsMoveFreely(start)) return false;
  return carriesRunOf(start, leg) || legs.some((other) => parentOf(other) === cardOf(leg));
}

export function stepsOf({ from, best }: Misstep, legs: Route, ready: number, known: Route = []): Step[] {
  const told = [...best.slice(0, 1), ...known, ...legs];
  const isHidden = (card?: Card) =>
    faceDownCards(from).includes(card as Card) &&
    !told.some((leg) => uncoveredBy(leg) === card || cardOf(leg) === card);
  const isLeap = (leg: Leg) => {
    const before = goesHome(leg) && topCard(leg.from, foundationOf(cardOf(leg) as Card));
    return (
      !!before &&
      !isFoundation(pileOf(from, before)) &&
      !told.some((other) => goesHome(other) && cardOf(other) === before)
    );
  };
  return legs.map((leg, index) => ({
    card: cardOf(leg) as Card,
    place: destinationOf(leg) as Place,
    isTakeBack: isTakeBack(leg),
    isLater: index >= ready,
    isRun: showsRun(from, legs, leg),
    column: emptiedBy(leg),
    isPlaceHidden: isHidden(parentOf(leg)),
    isLeap: runsMoveFreely(from) && isLeap(leg),
    turnsUp:
      turnsUpCard(leg) && firstUse(legs.slice(index + 1), uncoveredBy(leg)) ? uncoveredBy(leg) : undefined,
  }));
}
