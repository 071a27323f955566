import { type Card, PACK, rankOf } from "../../../cards/card.ts";
import { liftRefusal } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import {
  foundationOf,
  isColumn,
  isFoundation,
  type Position,
  pile,
  pileNumber,
  pileOf,
} from "../../../games/position.ts";
import { positionAfter, score } from "../../../games/referee.ts";
import { cardOf, type Leg, parentOf, type Route } from "../../route.ts";
import type { BuildingLoss, Diagnosis, Misstep } from "../facts.ts";
import { cardsUnder, coversOf, headsRun, tableauOf, wantsOf } from "../layout.ts";
import { tryAgainst } from "./attempt.ts";
import { destinationOf, firstUse, runsMoveFreely } from "./dependence.ts";
import type { BuildingPurpose, BuildingSpent, Place, Stuck } from "./facts.ts";
import { sweepKlondike } from "./klondike-sweep.ts";
import { missedLine } from "./line.ts";
import { bridgeFrom, columnWon } from "./link.ts";
import {
  type MissedPlan,
  missedPlan,
  planToGoHome,
  withChoiceFirst,
  withShortestPlan,
} from "./missed-plan.ts";
import { lostInDeck } from "./passes.ts";
import { buildingPurpose } from "./purpose.ts";
import { lostToStock, restsOnUnseen, spentBy } from "./spent.ts";
import { type Possible, sweepBuilding } from "./sweep.ts";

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

/** The blocker that is this card or lies above it. */
function blockerOf(position: Position, blockers: readonly Card[], card: Card | undefined): Card | undefined {
  return blockers.find(
    (blocker) => card && (blocker === card || cardsUnder(position, blocker).includes(card)),
  );
}

/** A blocker, or the head of the run that a plan moved it with. */
function carrierOf(position: Position, blocker: Card, plan?: MissedPlan): Card {
  const column = [...cardsUnder(position, blocker), blocker];
  return plan?.legs.map(cardOf).find((card) => card && column.includes(card)) ?? blocker;
}

/** With no missed plan to go by, the blocker to blame is the one on the card that is wanted soonest. */
function costliestBlocker(position: Position, blockers: readonly Card[]): Card | undefined {
  const buried = soonestFirst(
    position,
    tableauOf(position).filter((card) => !blockers.includes(card)),
  );
  return [...buried, ...blockers].map((card) => blockerOf(position, blockers, card)).find(Boolean);
}

function soonWantedUnder(position: Position, blocker: Card): Card | undefined {
  return soonestFirst(position, cardsUnder(position, blocker).toReversed()).find(
    (card) => turnOf(position, card) < SOON_WANTED,
  );
}

function stuckCard(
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
  return {
    kind: "stuck",
    card,
    wants,
    column: isColumn(pileOf(position, card)) ? pileNumber(pileOf(position, card)) : undefined,
    on: under.at(-1),
    isBuilt: card !== played && wants.parents.includes(under.at(-1) as Card),
    buried: soonWantedUnder(position, card),
    depth: headsRun(game, position, card) ? 0 : coversOf(game, position, card).length,
    beneath: under.length,
    faceDown: Math.min(game.hiddenCount(position, pileOf(position, card)), under.length),
    noSpace: wants.space && !possible.emptiesColumn,
    noCell: wants.cell && !possible.freesCell,
    played: playedStays ? played : undefined,
    covered: mistake !== undefined && parentOf(mistake) === card,
  };
}

/** The plan that a mistake spoilt, and the best line that it is part of. */
function spoilt(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  blockers: readonly Card[],
  mistake: Misstep,
): [Misstep, MissedPlan | undefined] {
  const isStuck = (card: Card | undefined) => blockerOf(position, blockers, card) !== undefined;
  const planOf = (misstep: Misstep) => missedPlan(misstep, possible, isStuck);
  const plan = planOf(mistake);
  const stuck = tableauOf(mistake.from).filter((card) => card !== cardOf(mistake) && isStuck(card));
  const shorter = !mistake.isGiven && withShortestPlan(game, mistake, stuck, plan);
  const told = shorter ? withChoiceFirst(shorter, planOf(shorter)) : withChoiceFirst(mistake, plan);
  return [told, told === mistake ? plan : planOf(told)];
}

function lossOf(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): { loss?: BuildingLoss; misstep?: Misstep; plan?: MissedPlan } {
  const possible = (game.rules.draw > 0 ? sweepKlondike : sweepBuilding)(game, position);
  if (!possible) return { misstep: mistake && withChoiceFirst(mistake) };
  const blockers = blockersOf(game, position, possible);
  const [misstep, plan] = mistake ? spoilt(game, position, possible, blockers, mistake) : [];
  const isExplained =
    plan?.goal === (plan?.denied && cardOf(plan.denied)) || (misstep && plan && lostToStock(misstep, plan));
  const homeward = misstep && !isExplained && planToGoHome(misstep, possible);
  if (homeward)
    return {
      loss: { kind: "homeless", card: homeward.goal, under: cardOf(misstep) },
      misstep,
      plan: homeward,
    };
  const inDeck = misstep && !plan?.denied && lostInDeck(misstep, possible);
  if (inDeck) return { loss: inDeck, misstep };
  const card = blockerOf(position, blockers, plan?.goal) ?? costliestBlocker(position, blockers);
  if (!card) {
    const homeless = PACK.find((card) => !possible.goesHome(card));
    return { loss: homeless && { kind: "homeless", card: homeless }, misstep };
  }
  const blamed = misstep && card === cardOf(misstep) ? card : carrierOf(position, card, plan);
  const stuck = stuckCard(game, position, possible, blamed, misstep);
  if (!misstep || !plan) return { loss: stuck, misstep };
  const last = plan.legs.at(-1) as Leg;
  const first = lostToStock(misstep, plan) ?? plan.denied;
  const bridge = first && cardOf(last) === blamed ? bridgeFrom(first, plan.legs) : undefined;
  return { loss: { ...stuck, wasBoundFor: destinationOf(last), bridge }, misstep, plan };
}

/** The card said to be buried should be one that the better line is seen to use, and a column that it wins is worth saying. */
function inStepWith(line: Route, loss: BuildingLoss, denied?: Leg): BuildingLoss {
  if (loss.kind !== "stuck") return loss;
  const use = firstUse(line, loss.on);
  const onward = denied && loss.noSpace && line.includes(denied) ? line.slice(line.indexOf(denied) + 1) : [];
  const column = line[0] && columnWon(line[0].from, onward);
  return {
    ...loss,
    buried: !loss.isBuilt && use && !firstUse(line, loss.buried) ? undefined : loss.buried,
    sequel:
      loss.isBuilt && use ? { card: cardOf(use) as Card, place: destinationOf(use) as Place } : undefined,
    bridge: loss.bridge ?? (column ? { kind: "space", column } : undefined),
  };
}

export function diagnoseBuilding(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<BuildingSpent, BuildingLoss, BuildingPurpose> {
  const { loss: proved, misstep, plan } = lossOf(game, position, mistake);
  const tried = tryAgainst(game, position, proved);
  const line = misstep ? missedLine(misstep, plan) : [];
  const loss: BuildingLoss = proved
    ? inStepWith(line, proved, plan?.denied)
    : { kind: "unproved", left: score(positionAfter(position, tried.attempt)) };
  const spent = misstep && spentBy(game, misstep, loss, line, plan);
  return {
    ...tried,
    misstep,
    spent,
    isUnseen: !!misstep && !!spent && !!plan && restsOnUnseen(misstep, spent, plan),
    loss,
    purpose: misstep && spent && buildingPurpose(misstep, spent, loss, line, plan?.denied),
  };
}
