// Drawing three, which cards come up depends on which have been taken.

import type { Card } from "../../../cards/card.ts";
import { movedCard } from "../../../games/move.ts";
import { type Position, pile, pileOf, topCard, withPiles } from "../../../games/position.ts";
import { legalMoves, refusal } from "../../../games/referee.ts";
import { arrival, cardOf, type Leg, parentOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { guide } from "../guide.ts";
import { cardsUnder, talonOf } from "../layout.ts";
import { turnOf } from "./blockers.ts";
import { chainFrom, enablesOnTable, isReady, regroupsStock } from "./dependence.ts";

const SHIFT_NODES = 20_000;

/** A position, and each that draws lead to until all that will ever come up has come. */
function* drawing(start: Position): Generator<Position> {
  const twoPasses = 2 * (pile(start, "s").length + pile(start, "w").length + 1);
  for (let draws = 0, from = start; draws <= twoPasses; draws++, from = arrival({ from, move: "draw" })) {
    yield from;
    if (refusal(from, "draw")) return;
  }
}

/** The cards that draws alone bring to the top of the waste. */
export function inReach(start: Position): Card[] {
  return [...new Set([...drawing(start)].flatMap((position) => topCard(position, "w") ?? []))];
}

/** Whether draws alone bring a card up after the waste is turned over. */
export function comesUpAgain(start: Position, card: Card): boolean {
  return inReach(withPiles(start, { w: [], s: talonOf(start).toReversed() })).includes(card);
}

/** The position once a card has been drawn and taken. One that lies under a card which can be played is as good as drawn. */
export function afterTaking(start: Position, card: Card): Position | undefined {
  const isPlayable = (position: Position) =>
    legalMoves(position).some((move) => move !== "draw" && movedCard(move) === topCard(position, "w"));
  const positions = [...drawing(start)];
  const drawn =
    positions.find((position) => topCard(position, "w") === card) ??
    positions.find((position) => pile(position, "w").at(-2) === card && isPlayable(position));
  return drawn && withPiles(drawn, { w: cardsUnder(drawn, card) });
}

/**
 * Whether it loses merely to have a card out of its place in the threes, with the columns left as they were.
 * Nothing if that is not soon settled.
 */
export function isShiftFatal(mistake: Leg): boolean | undefined {
  const { from } = mistake;
  if (!regroupsStock(mistake) || pile(from, "s").length === 0) return undefined;
  // At the end of the stock it comes up on every pass, and shifts no other.
  const shifted = withPiles(from, {
    w: pile(from, "w").slice(0, -1),
    s: [cardOf(mistake) as Card, ...pile(from, "s")],
  });
  const { verdict } = guide(shifted, { nodes: SHIFT_NODES, line: false });
  return verdict === "unknown" ? undefined : verdict === "unwinnable";
}

/** A card of a plan may have gone already, to get at the one under it. */
const afterTakingInTurn = (at: Position, card: Card) =>
  talonOf(at).includes(card) ? afterTaking(at, card) : at;

/** The first of some cards that would never come to the top of the waste, were they taken in turn, and the position by then. */
export function firstSkipped(start: Position, cards: readonly Card[]): { card?: Card; at: Position } {
  let at = start;
  for (const card of cards) {
    const next = afterTakingInTurn(at, card);
    if (!next) return { card, at };
    at = next;
  }
  return { at };
}

/** To take a card shifts only the one that it lay on in the waste, and those that come after it. */
export function shifts(mistake: Leg, card: Card): boolean {
  const deck = talonOf(mistake.from);
  return deck.indexOf(card) >= deck.indexOf(cardOf(mistake) as Card) - 1;
}

/** Of the cards that a plan takes from the stock, the first that a mistake shifts and that is then missed. */
export function firstShifted(mistake: Misstep, taken: readonly Card[]): Card | undefined {
  const after = arrival(mistake);
  const others = taken.filter((each) => each !== cardOf(mistake));
  const shifted = others.filter((each) => shifts(mistake, each));
  const skipped = firstSkipped(after, others).card;
  return (
    shifted.find((each) => mistake.unplayable?.includes(each)) ??
    shifted.find((each) => each === skipped) ??
    shifted.findLast((each) => !comesUpAgain(after, each))
  );
}

/**
 * The first of some legs whose card would never come to the top of the waste, were they played in turn from a position.
 * If that card was played only to change the stock again, it is the next that had another use and is out of reach too.
 */
export function firstUndrawn(start: Position, legs: Route): Leg | undefined {
  const isToHand = (leg: Leg) => cardOf(leg) === topCard(start, "w") && isReady(start, leg);
  const plays = legs.filter(regroupsStock).sort((a, b) => Number(isToHand(b)) - Number(isToHand(a)));
  const { card, at } = firstSkipped(
    start,
    plays.flatMap((leg) => cardOf(leg) ?? []),
  );
  const first = plays.findIndex((leg) => cardOf(leg) === card);
  const isMissed = (leg: Leg) =>
    chainFrom(leg, legs).length > 0 && !afterTakingInTurn(at, cardOf(leg) as Card);
  return first < 0 ? undefined : (plays.slice(first).find(isMissed) ?? plays[first]);
}

/** Whether a card of the stock is next to go home, so that it always has a place, and yet never comes up. */
export const isLockedOut = ({ from, unplayable }: Misstep, card: Card) =>
  !!unplayable?.includes(card) && turnOf(from, card) === 0;

/**
 * The first card of the stock that some legs need for their last, and that is proved never to be played. One that draws
 * alone bring up on every pass lacks only a place, for want of some other card.
 */
export function firstUnplayable(mistake: Misstep, legs: Route): Leg | undefined {
  const { unplayable = [] } = mistake;
  const isMissed = (card: Card) => unplayable.includes(card) && !comesUpAgain(arrival(mistake), card);
  return legs.find(
    (leg) =>
      regroupsStock(leg) && isMissed(cardOf(leg) as Card) && chainFrom(leg, legs, enablesOnTable).length > 0,
  );
}

/** The leg of a plan whose card no longer comes up, if the plan fails there before it fails in the columns, or the shift alone loses. */
export function lostToStock(mistake: Misstep, legs: Route, denied?: Leg): Leg | undefined {
  if (!regroupsStock(mistake)) return undefined;
  const others = legs.filter((leg) => cardOf(leg) !== cardOf(mistake));
  const isShifted = (leg: Leg) => shifts(mistake, cardOf(leg) as Card);
  const missed = [firstUnplayable(mistake, others), firstUndrawn(arrival(mistake), others)].filter(
    (leg) => leg !== undefined,
  );
  const undrawn =
    missed.find((leg) => isShifted(leg) && chainFrom(leg, others, enablesOnTable).length > 0) ?? missed[0];
  if (!undrawn || !denied) return undrawn;
  // If the stuck card, or one that still comes up, wanted the very place that was taken, the stock is beside the point.
  const rival = cardOf(denied) as Card;
  const isPlain =
    denied === legs.at(-1) ||
    (mistake.unplayable?.includes(rival) &&
      (pileOf(mistake.from, rival) === "s" || afterTaking(arrival(mistake), rival)));
  if (isPlain && parentOf(denied) && parentOf(denied) === parentOf(mistake)) return undefined;
  return (mistake.isShiftFatal ?? legs.indexOf(undrawn) < legs.indexOf(denied)) ? undrawn : undefined;
}
