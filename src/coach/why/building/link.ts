import type { Card } from "../../../cards/card.ts";
import { suitOf } from "../../../cards/card.ts";
import {
  isColumn,
  type PileName,
  type Position,
  pile,
  pileNumber,
  topCard,
  withPiles,
} from "../../../games/position.ts";
import { refusal } from "../../../games/referee.ts";
import { arrival, cardOf, goesHome, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import { cardsUnder, hasAnotherPass } from "../layout.ts";
import {
  consequences,
  emptiesColumn,
  enables,
  firstUse,
  placeFilled,
  placeFreed,
  regroupsStock,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Bridge, Link, Reward } from "./facts.ts";

/** Of a stock of 24 cards drawn in threes, counting the one that turns the waste over. */
const MOST_DRAWS_IN_PASS = 9;

/** A reader can see this many moves from one card to another. */
const NEAR = 3;

const isInColumn = (leg: Leg) => isColumn(sourceOf(leg) ?? "");
const isFree = (leg: Leg) => topCard(leg.from, sourceOf(leg) ?? "s") === cardOf(leg);

/** The cards under a leg's card in its column or a waste that will not be turned over, or drawing three, in the three that came up with it. */
function cardsBlockedBy(leg: Leg): readonly Card[] {
  const under = cardsUnder(leg.from, cardOf(leg) as Card);
  if (isInColumn(leg) || (sourceOf(leg) === "w" && !hasAnotherPass(leg.from))) return under;
  return regroupsStock(leg) ? under.slice(-2) : [];
}

/** The first use that the rest of a missed plan made of the leg that a mistake ruled out. */
export function linkFrom(mistake: Leg, denied: Leg, legs: Route): Link | undefined {
  const rival = cardOf(denied) as Card;
  const onward = legs.slice(legs.indexOf(denied) + 1);
  if (emptiesColumn(denied)) return { kind: "empties" };
  if (placeFreed(denied)) return { kind: "frees-cell" };
  const beneath = cardsBlockedBy(denied);
  const card = beneath.find((each) => firstUse(onward, each));
  const isDeeper = card && card !== uncoveredBy(denied);
  if (turnsUpCard(denied) && !turnsUpCard(mistake) && !isDeeper) return { kind: "turns-up", card };
  if (card && !isInColumn(denied)) return { kind: "reaches", card };
  if (card) return { kind: isDeeper ? "digs" : "uncovers", card };
  // A twin on the same parent holds as much, unless it is loaded already, or was a place where it lay and the other was not.
  const isOneMore = isInColumn(mistake) && !isInColumn(denied);
  const holdsAsMuch = parentOf(denied) && parentOf(denied) === parentOf(mistake) && isFree(mistake);
  const held =
    (isOneMore || !holdsAsMuch) &&
    onward.find((leg) => parentOf(leg) === rival && cardOf(leg) !== cardOf(mistake));
  if (held && holdsAsMuch) return { kind: "adds-place", card: cardOf(held) as Card };
  if (held) return { kind: "holds", card: cardOf(held) as Card };
  const undrawn = regroupsStock(denied) && firstUndrawn(denied.from, onward);
  return undrawn ? { kind: "regroups", card: cardOf(undrawn) as Card } : undefined;
}

/** What the last of some legs gets from the `helpers`, which follow from `first`. */
function rewardOf(first: Leg, helpers: Route, legs: Route): Reward {
  const last = legs.at(-1) as Leg;
  const isNextHome =
    goesHome(last) &&
    helpers.some((leg) => goesHome(leg) && suitOf(cardOf(leg) as Card) === suitOf(cardOf(last) as Card));
  if (!isNextHome && helpers.every((leg) => uncoveredBy(leg) === cardOf(last))) {
    const cover = helpers.find(({ move }) => uncoveredBy({ from: first.from, move }) === cardOf(last));
    return { kind: "digs", cover: cover && cardOf(cover), isDirect: sourceOf(first) === sourceOf(last) };
  }
  const parent = parentOf(last);
  const fetch = helpers.findLast((leg) => cardOf(leg) === parent);
  if (parent)
    return { kind: "parent", card: parent, isTakeBack: !!fetch && isTakeBack(fetch), isUncovered: !fetch };
  return { kind: goesHome(last) ? "home" : (placeFilled(last) ?? "digs") };
}

/** The first column that some legs empty, of those that hold cards in a position. */
export function columnWon(from: Position, legs: Route): number | undefined {
  const won = legs
    .filter(emptiesColumn)
    .map((leg) => sourceOf(leg) as PileName)
    .find((name) => topCard(from, name));
  return won && pileNumber(won);
}

/** The last use that a plan made of one of its legs, directly or through others: what its final move got from it. */
export function bridgeFrom(first: Leg, legs: Route): Bridge | undefined {
  const last = legs.at(-1) as Leg;
  const chain = [first];
  const follows = (leg: Leg, later: Leg) =>
    enables(leg, later) || (regroupsStock(leg) && regroupsStock(later));
  for (const later of legs.slice(legs.indexOf(first) + 1, -1))
    if (chain.some((leg) => follows(leg, later))) chain.push(later);
  const helpers = first === last ? [] : chain.filter((leg) => enables(leg, last));
  if (helpers.length === 0) return undefined;
  const column = columnWon((legs[0] as Leg).from, chain.slice(1));
  return {
    ...rewardOf(first, helpers, legs),
    column,
    isOwnColumn: sourceOf(first) === `t${column}`,
    isFar: chain.length > NEAR,
  };
}

/**
 * The first of some legs whose card would never come to the top of the waste, were they played in turn from a position.
 * If that card was played only to change the stock again, it is the next that had another use.
 */
export function firstUndrawn(start: Position, legs: Route): Leg | undefined {
  const plays = legs.filter(regroupsStock);
  let at = start;
  const first = plays.findIndex((leg) => {
    const card = cardOf(leg) as Card;
    // Two passes show all that will ever come up.
    for (let draws = 0; topCard(at, "w") !== card && draws < 2 * MOST_DRAWS_IN_PASS; draws++)
      if (!refusal(at, "draw")) at = arrival({ from: at, move: "draw" });
    const isDrawn = topCard(at, "w") === card;
    at = withPiles(at, { w: pile(at, "w").slice(0, -1) });
    return !isDrawn;
  });
  const isUseful = (leg: Leg) => consequences(legs.slice(legs.indexOf(leg))).includes(legs.at(-1) as Leg);
  return first < 0 ? undefined : (plays.slice(first).find(isUseful) ?? plays[first]);
}
