import { type Card, KING, PACK, rankOf } from "../../cards/card.ts";
import { builds, liftRefusal } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import {
  foundationOf,
  isCell,
  isColumn,
  isFoundation,
  type Position,
  pile,
  pileOf,
  topCard,
} from "../../games/position.ts";
import { refusal, score } from "../../games/referee.ts";
import { arrival, cardOf, goesHome, type Leg, parentOf } from "../route.ts";
import { bestAttempt } from "./attempt.ts";
import { boundBuilding } from "./building-bound.ts";
import { type Possible, sweepBuilding } from "./building-sweep.ts";
import {
  emptiesColumn,
  firstConflict,
  placeFilled,
  playedBeforeDrawing,
  runsMoveFreely,
  sourceOf,
} from "./dependence.ts";
import type {
  BuildingLoss,
  BuildingSpent,
  Diagnosis,
  Ending,
  Link,
  Misstep,
  Stuck,
  Whereabouts,
} from "./facts.ts";
import { cardsUnder, coversOf, emptyCount, tableauOf, wantsOf } from "./layout.ts";
import { gainOf, linkTo, parentFromLaterPass } from "./link.ts";

const LONGEST_ATTEMPT = 10;
const LONGEST_RESISTANCE = 30;
/** Later moves of a win than this have little to do with the mistake. */
const NEAR = 12;
/** A buried card is plainly missed if its foundation is within this many ranks of it. */
const SOON_WANTED = 2;

/** How many cards of its suit must go home before this one. */
const turnOf = (position: Position, card: Card) =>
  rankOf(card) - 1 - pile(position, foundationOf(card)).length;

const soonestFirst = (position: Position, cards: readonly Card[]) =>
  cards.toSorted((a, b) => turnOf(position, a) - turnOf(position, b));

/** In each column and cell, the first card from the top that never moves; where runs move freely, the head of its run. */
function blockersOf(game: BuildingGame, position: Position, possible: Possible): Card[] {
  return [...game.columns, ...game.cells].flatMap((name) => {
    const cards = pile(position, name);
    let index = cards.findLastIndex((card) => !possible.moves(card));
    while (runsMoveFreely(position) && index > 0 && !liftRefusal(game, position, name, index - 1)) index--;
    return cards[index] ?? [];
  });
}

/** The first leg of the best line that the mistake ruled out. */
function deniedLeg(mistake: Misstep): Leg | undefined {
  if (mistake.move !== "draw") return firstConflict(mistake, mistake.best);
  const passed = playedBeforeDrawing(mistake.best);
  return passed && mistake.best.find((leg) => cardOf(leg) === passed);
}

/** The card that the mistake shut out, if it is stuck or the mistake covered it, and then the blockers that waited on it. */
function* cardsAffected(position: Position, blockers: readonly Card[], mistake: Misstep): Generator<Card> {
  const { best } = mistake;
  const denied = deniedLeg(mistake);
  const shutOut = denied && cardOf(denied);
  // A card left in a cell blocks nothing, so it is the cause only if the mistake took its place.
  const isInColumn = (card: Card) => isColumn(pileOf(position, card));
  const moved = new Set(best.flatMap((leg) => cardOf(leg) ?? []));
  const shifted = [...moved].filter((card) => card !== cardOf(mistake) && isInColumn(card));
  if (shutOut) {
    const isPlain = blockers.includes(shutOut) || shutOut === parentOf(mistake);
    if (isPlain && (best.indexOf(denied) < NEAR || isInColumn(shutOut))) yield shutOut;
    const indirect: Card[] = [];
    for (const card of shifted.filter((card) => blockers.includes(card))) {
      const link = linkTo(card, denied, best);
      if (link?.kind === "leads") indirect.push(card);
      else if (link) yield card;
    }
    yield* indirect;
  }
  yield* shifted;
}

/**
 * The blocker nearest to what the mistake spent, or else the one that a win would have shifted first.
 * With no win to go by, the one on the card that is wanted soonest.
 */
function keyBlocker(position: Position, blockers: readonly Card[], mistake?: Misstep): Card | undefined {
  const holding = (card: Card | undefined) =>
    blockers.find((blocker) => card && (blocker === card || cardsUnder(position, blocker).includes(card)));
  for (const card of mistake ? cardsAffected(position, blockers, mistake) : []) {
    if (holding(card)) return holding(card);
  }
  const buried = tableauOf(position).filter((card) => !blockers.includes(card));
  return holding([...soonestFirst(position, buried), ...blockers].find(holding));
}

function soonWantedUnder(position: Position, blocker: Card): Card | undefined {
  return soonestFirst(position, cardsUnder(position, blocker)).find(
    (card) => turnOf(position, card) < SOON_WANTED,
  );
}

function headsRun(game: BuildingGame, position: Position, card: Card): boolean {
  return (
    runsMoveFreely(position) &&
    !liftRefusal(game, position, pileOf(position, card), cardsUnder(position, card).length)
  );
}

function lossOf(game: BuildingGame, position: Position, mistake?: Misstep): BuildingLoss | undefined {
  const possible = sweepBuilding(game, position) ?? boundBuilding(game, position);
  if (!possible) return undefined;
  const card = keyBlocker(position, blockersOf(game, position, possible), mistake);
  if (!card) {
    const homeless = PACK.find((card) => !possible.goesHome(card));
    return homeless && { kind: "homeless", card: homeless };
  }
  const wants = wantsOf(game, card);
  const noSpace = wants.space && !possible.emptiesColumn;
  const faceDown = Math.min(
    game.hiddenCount(position, pileOf(position, card)),
    cardsUnder(position, card).length,
  );
  const played = mistake && cardOf(mistake);
  const playedStays = played && !isFoundation(pileOf(position, played)) && !possible.moves(played);
  return {
    kind: "stuck",
    card,
    wants,
    inCell: isCell(pileOf(position, card)),
    on: cardsUnder(position, card).at(-1),
    buried: soonWantedUnder(position, card),
    depth: headsRun(game, position, card) ? 0 : coversOf(game, position, card).length,
    faceDown,
    noSpace,
    played: playedStays ? played : undefined,
    covered: mistake !== undefined && parentOf(mistake) === card,
  };
}

/** `getaway` is the leg of the best route that moves the covered card. */
function covering(
  { from, best }: Misstep,
  card: Card,
  covered: Card,
  getaway?: Leg,
  link?: Link,
): BuildingSpent {
  const refuge = getaway && (goesHome(getaway) ? "home" : (parentOf(getaway) ?? placeFilled(getaway)));
  const wasReady =
    !!getaway && !refusal(from, getaway.move) && parentOf({ from, move: getaway.move }) === parentOf(getaway);
  const [bottom] = cardsUnder(from, covered);
  const isEmptied =
    !runsMoveFreely(from) &&
    best.slice(0, NEAR).some((leg) => cardOf(leg) === (bottom ?? covered) && emptiesColumn(leg));
  return {
    kind: "cover",
    card,
    covered,
    refuge,
    wasReady,
    empties: isEmptied ? (bottom ? "soon" : "at-once") : undefined,
    link,
  };
}

function spentBy(game: BuildingGame, mistake: Misstep, stuck?: Stuck): BuildingSpent {
  const card = cardOf(mistake);
  const conflict = deniedLeg(mistake);
  const rival = conflict && cardOf(conflict);
  const link =
    conflict && (stuck ? linkTo(stuck.card, conflict, mistake.best) : gainOf(conflict, mistake.best));
  if (!card) return { kind: "passed", card: rival, link };
  const after = arrival(mistake);
  const place = placeFilled(mistake);
  if (place) {
    const left = emptyCount(after, place === "cell" ? game.cells : game.columns);
    return { kind: place, card, left, rival, link };
  }
  const parent = parentOf(mistake);
  const takesParent = rival && rival !== parent;
  const regroupsStock = game.rules.draw > 1 && sourceOf(mistake) === "w";
  const isConnected = link || stuck?.covered || (rival && rival === stuck?.card);
  if (regroupsStock && !isConnected) {
    const missed = stuck && parentFromLaterPass(stuck.card, mistake.best);
    if (missed || !rival) return { kind: "stock-order", card, missed: missed === card ? undefined : missed };
  }
  if (!parent) return { kind: "sent-home", card, child: rival, link };
  if (!takesParent) return covering(mistake, card, parent, conflict, stuck?.card === card ? undefined : link);
  const { parents } = wantsOf(game, rival);
  const places = [...game.columns, ...game.cells, ...game.reserve, "w" as const];
  const last = !places.some((name) => parents.includes(topCard(after, name) as Card));
  return { kind: "parent", card, parent, rival, last, parents, link };
}

/** Falls as the card is uncovered, then as a place for it comes nearer, and then with any other progress. */
function distanceToShift(game: BuildingGame, position: Position, { card, wants }: Stuck): number {
  const depth = (card: Card) => coversOf(game, position, card).length;
  const parents = wants.parents.filter((parent) => whereabouts(position, parent, card) === "covered");
  const columns = wants.space ? game.columns.map((column) => pile(position, column)) : [];
  const ways = [
    ...parents.map(depth),
    ...columns.filter((cards) => !cards.includes(card)).map(({ length }) => length),
  ];
  return 100 * depth(card) + 3 * Math.min(KING, ...ways) + clutter(game, position);
}

/** Cards not yet home, counting twice those that are out of sequence in a column. */
function clutter(game: BuildingGame, position: Position): number {
  const misplaced = game.columns.flatMap((column) =>
    pile(position, column).filter(
      (card, index, cards) => !builds(game.rules, card, cards[index - 1] ?? card),
    ),
  );
  return score(position) + misplaced.length;
}

function whereabouts(position: Position, card: Card, blocker: Card): Whereabouts {
  const place = pileOf(position, card);
  if (isColumn(place)) return cardsUnder(position, blocker).includes(card) ? "beneath" : "covered";
  if (isFoundation(place)) return "home";
  if (isCell(place)) return "cell";
  return place === "s" || place === "w" ? "stock" : "reserve";
}

function endingAt(game: BuildingGame, end: Position, { card, wants }: Stuck): Ending {
  const [by] = coversOf(game, end, card);
  if (by && !headsRun(game, end, card)) return { kind: "covered", card, by };
  return {
    kind: "nowhere",
    card,
    wants,
    places: wants.parents.map((parent) => whereabouts(end, parent, card)),
  };
}

export function diagnoseBuilding(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<BuildingSpent, BuildingLoss> {
  const loss = lossOf(game, position, mistake);
  const stuck = loss?.kind === "stuck" ? loss : undefined;
  const { moves, end } = stuck
    ? bestAttempt(position, LONGEST_ATTEMPT, (at) => distanceToShift(game, at, stuck))
    : bestAttempt(position, LONGEST_RESISTANCE, (at) => clutter(game, at));
  return {
    spent: mistake && spentBy(game, mistake, stuck),
    loss: loss ?? { kind: "unproved", left: score(end) },
    attempt: moves,
    ending: stuck ? endingAt(game, end, stuck) : { kind: "stalled", left: score(end) },
  };
}
