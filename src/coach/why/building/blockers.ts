// The cards that never move in a lost position, and what they hold up.

import type { Card } from "../../../cards/card.ts";
import { KING, rankOf } from "../../../cards/card.ts";
import { builds, liftRefusal } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { foundationOf, isFoundation, type Position, pile, pileOf, topCard } from "../../../games/position.ts";
import { cardOf, cardsOf, parentOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsUnder, columnOf, coversOf, faceDownCards, headsRun, tableauOf, wantsOf } from "../layout.ts";
import { runsMoveFreely, turnsUpCard } from "./dependence.ts";
import type { Costly, Stuck, Toll } from "./facts.ts";
import { snagOf } from "./snag.ts";
import type { Possible } from "./sweep.ts";

/** A buried card is plainly missed if its foundation is within this many ranks of it. */
const SOON_WANTED = 2;

/** How many cards of its suit must go home before this one. */
export const turnOf = (position: Position, card: Card) =>
  rankOf(card) - 1 - pile(position, foundationOf(card)).length;

const soonestFirst = (position: Position, cards: readonly Card[]) =>
  cards.toSorted((a, b) => turnOf(position, a) - turnOf(position, b));

export const faceDownUnder = (position: Position, card: Card) =>
  cardsUnder(position, card).filter((other) => faceDownCards(position).includes(other)).length;

/** In each column and cell, the first card from the top that never moves; where runs move freely, the head of its run. */
export function blockersOf(game: BuildingGame, position: Position, possible: Possible): Card[] {
  return [...game.columns, ...game.cells].flatMap((name) => {
    const cards = pile(position, name);
    let index = cards.findLastIndex((card) => !possible.moves(card));
    while (runsMoveFreely(position) && index > 0 && !liftRefusal(game, position, name, index - 1)) index--;
    return cards[index] ?? [];
  });
}

/** The blocker that is this card or lies above it. */
export function blockerOf(
  position: Position,
  blockers: readonly Card[],
  card: Card | undefined,
): Card | undefined {
  return blockers.find(
    (blocker) => card && (blocker === card || cardsUnder(position, blocker).includes(card)),
  );
}

/** A blocker, or the head of the run that a plan moved it with. */
export function carrierOf(position: Position, blocker: Card, plan: Route = []): Card {
  const column = [...cardsUnder(position, blocker), blocker];
  return plan.map(cardOf).find((card) => card && column.includes(card)) ?? blocker;
}

/** With no missed plan to go by, the blocker to blame is the one on the card that is wanted soonest. */
export function costliestBlocker(position: Position, blockers: readonly Card[]): Card | undefined {
  const buried = soonestFirst(
    position,
    tableauOf(position).filter((card) => !blockers.includes(card)),
  );
  return [...buried, ...blockers].map((card) => blockerOf(position, blockers, card)).find(Boolean);
}

export function soonWantedUnder(position: Position, blocker: Card): Card | undefined {
  return soonestFirst(position, cardsUnder(position, blocker).toReversed()).find(
    (card) => turnOf(position, card) < SOON_WANTED,
  );
}

/** For a stuck card with nothing to turn up: the first King that a win moves after it, and that is stuck too, on face-down cards. */
export function heirOf(position: Position, win: Route, possible: Possible, stuck: Stuck): Stuck["heir"] {
  const later = stuck.faceDown > 0 ? [] : win.slice(win.findIndex((leg) => cardOf(leg) === stuck.card));
  const card = later
    .filter(turnsUpCard)
    .flatMap(cardsOf)
    .find((each) => rankOf(each) === KING && !possible.moves(each));
  return card && { card, faceDown: faceDownUnder(position, card) };
}

export function costlyCard(game: BuildingGame, position: Position, possible: Possible, toll: Toll): Costly {
  const wanted = soonWantedUnder(position, toll.card);
  return {
    kind: "costly",
    ...toll,
    buried: wanted && !possible.goesHome(wanted) ? wanted : undefined,
    canReturn: builds(game.rules, toll.card, toll.on),
    mostRoom: possible.mostRoom,
    hasCells: game.cells.length > 0,
    hasSpaces: possible.emptiesColumn,
  };
}

export function stuckCard(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  card: Card,
  mistake?: Misstep,
): Stuck {
  const wants = wantsOf(game, card);
  const under = cardsUnder(position, card);
  const played = mistake && cardOf(mistake);
  const playedStays = played && !isFoundation(pileOf(position, played)) && !possible.moves(played);
  const hosts = playedStays && !runsMoveFreely(position) ? wantsOf(game, played).parents : [];
  return {
    kind: "stuck",
    card,
    wants,
    column: columnOf(position, card),
    on: under.at(-1),
    isBuilt: card !== played && wants.parents.includes(under.at(-1) as Card),
    buried: soonWantedUnder(position, card),
    depth: headsRun(game, position, card) ? 0 : coversOf(game, position, card).length,
    lowest: soonestFirst(position, under.toReversed())[0],
    faceDown: faceDownUnder(position, card),
    noSpace: wants.space && !possible.emptiesColumn,
    noCell: wants.cell && !possible.freesCell,
    played: playedStays ? played : undefined,
    isPlayedPinned: hosts.some(possible.offers),
    isPlayedTeased: game.reserve.some((name) => hosts.includes(topCard(position, name) as Card)),
    covered: mistake !== undefined && parentOf(mistake) === card,
    snag: snagOf(game, position, possible, card, mistake),
  };
}
