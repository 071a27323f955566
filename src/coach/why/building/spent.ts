import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isCell, isColumn, isFoundation, type PileName, topCard } from "../../../games/position.ts";
import {
  arrival,
  cardOf,
  cardsOf,
  goesHome,
  isTakeBack,
  type Leg,
  parentOf,
  type Route,
} from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { faceDownCards, hasAnotherPass, hasFreeParent, isOnTop, wantsOf } from "../layout.ts";
import { isLengthened, needsLastCell } from "./conflict.ts";
import {
  carriesRunOf,
  destinationOf,
  emptyOfKind,
  hiddenUnder,
  isReady,
  lasting,
  placeFilled,
  placeFreed,
  regroupsStock,
  runsMoveFreely,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { BuildingSpent, Waiting } from "./facts.ts";
import { isGain, MOST_STEPS } from "./line.ts";
import type { Connection } from "./link.ts";
import { HORIZON, type MissedPlan } from "./missed-plan.ts";
import { passesAt } from "./passes.ts";
import { afterTaking } from "./threes.ts";

/** Whether a card that was face down gives what was spent its worth. */
export function restsOnUnseen(
  mistake: Misstep,
  { link }: BuildingSpent,
  { denied, chain = [] }: Partial<Connection>,
  goal?: Card,
): boolean {
  const hidden = faceDownCards(mistake.from);
  const isHidden = (card?: Card) => card !== undefined && hidden.includes(card);
  if (denied && (isHidden(cardOf(denied)) || isHidden(parentOf(denied)))) return true;
  if ((link?.kind === "holds" || link?.kind === "adds-place") && isHidden(link.card)) return true;
  // When both moves turn up a card, only the deeper pile could have told them apart.
  if (denied?.from === mistake.from && turnsUpCard(mistake) && hiddenUnder(denied) > 0)
    return hiddenUnder(denied) <= hiddenUnder(mistake);
  const isOnTheWay = chain.some((leg) => isHidden(cardOf(leg)) || isHidden(parentOf(leg)));
  return (
    (isHidden(goal) || isOnTheWay) &&
    !(denied && isGain(denied)) &&
    link?.kind !== "empties" &&
    link?.kind !== "turns-up"
  );
}

/** The most places of a kind that a plan has filled at once, by the time that it moves its goal. */
function mostInUse({ legs, goal }: MissedPlan, place: "space" | "cell"): number {
  const parked = new Set<Card | undefined>();
  let most = 0;
  for (const leg of legs) {
    if (placeFilled(leg) === place) parked.add(cardOf(leg));
    else parked.delete(cardOf(leg));
    most = Math.max(most, parked.size);
    if (cardOf(leg) === goal) break;
  }
  return most;
}

/** The cards that are in places of a kind at once, when a line has made a move that fills one. None if the mistake gave one a place. */
function parkedBy(game: BuildingGame, mistake: Leg, line: Route, fill: Leg): Card[] {
  const legs = lasting(line.slice(0, line.indexOf(fill) + 1));
  const cards = legs.filter((leg) => placeFilled(leg) === placeFilled(fill)).flatMap(cardsOf);
  const isServed = (card: Card) =>
    card === cardOf(mistake) || wantsOf(game, card).parents.includes(uncoveredBy(mistake) as Card);
  return cards.some(isServed) ? [] : cards;
}

/** Whether the card that a line parks soon moves on, and leaves the place empty again. */
function isLoan(line: Route, fill: Leg): boolean {
  const next = line.slice(line.indexOf(fill) + 1, MOST_STEPS + 1).find((leg) => cardOf(leg) === cardOf(fill));
  return !!next && !!placeFreed(next);
}

function waitingPlace(mistake: Leg, denied?: Leg): Waiting | undefined {
  const source = sourceOf(mistake) as PileName;
  if (!denied || !isColumn(sourceOf(denied) ?? "")) return undefined;
  if (source === "w") return hasAnotherPass(mistake.from) ? "waste" : undefined;
  return isColumn(source) || isFoundation(source) || isCell(source) ? undefined : "reserve";
}

function spentOnParent(game: BuildingGame, mistake: Misstep, denied?: Leg): BuildingSpent {
  const { from, best } = mistake;
  const [card, parent] = [cardOf(mistake), parentOf(mistake)] as [Card, Card];
  const [rival, waits] = [denied && cardOf(denied), waitingPlace(mistake, denied)];
  const head = denied && isLengthened(mistake, denied) ? rival : undefined;
  if (!denied || !rival || rival === parent || head) {
    const own = best.find((leg) => cardOf(leg) === card);
    return {
      kind: "cover",
      card,
      covered: parent,
      head,
      isPinned: !!denied && goesHome(denied) && runsMoveFreely(from),
      refuge: denied && destinationOf(denied),
      wasReady: !!denied && (isReady(from, denied) || isOnTop(game, from, parentOf(denied))),
      waits,
      isEarly: !!own && parentOf(own) === parent && best.indexOf(own) < HORIZON,
    };
  }
  const after = arrival(mistake);
  const { parents } = wantsOf(game, rival);
  const places = [...game.columns, ...game.cells, ...game.reserve, "w" as const];
  const last = !places.some((name) => parents.includes(topCard(after, name) as Card));
  return {
    kind: "parent",
    card,
    parent,
    rival,
    waits,
    isTakeBack: isTakeBack(denied),
    isStockSwap: regroupsStock(mistake) && regroupsStock(denied),
    last,
    parents,
  };
}

/** What a move of a building game gave up, given the leg of a win that it ruled out. */
export function spentBy(
  game: BuildingGame,
  mistake: Misstep,
  line: Route,
  denied?: Leg,
  plan?: MissedPlan,
): BuildingSpent {
  const [card, rival, after] = [cardOf(mistake), denied && cardOf(denied), arrival(mistake)];
  const wasReady = !!denied && isReady(mistake.from, denied);
  if (!card) {
    const isGone = !!rival && !afterTaking(after, rival);
    return {
      kind: "passed",
      card: rival,
      wasReady,
      wasHomeward: !!denied && goesHome(denied),
      passes: passesAt(mistake),
      isGone,
    };
  }
  const place = placeFilled(mistake);
  if (place) {
    const left = emptyOfKind(after, place);
    const { parents } = wantsOf(game, card);
    const isTight = !!denied && emptyOfKind(denied.from, place) === 1;
    const isForRun = !!denied && place === "cell" && needsLastCell(denied) && parentOf(denied) !== card;
    const user = denied && parentOf(denied) && !isForRun ? { child: rival } : { rival };
    return {
      kind: place,
      card,
      left,
      isTight,
      isLoan: !!denied && isLoan(line, denied),
      parked:
        denied && placeFilled(denied) === place && !runsMoveFreely(after)
          ? parkedBy(game, mistake, line, denied)
          : [],
      isForRun,
      isRunBuilt: isForRun && carriesRunOf(mistake.from, denied),
      parents,
      hasFreeParent: hasFreeParent(game, after, card),
      needed: plan ? mostInUse(plan, place) : 0,
      ...user,
      wasReady,
    };
  }
  if (regroupsStock(mistake) && hasAnotherPass(mistake.from) && !rival) return { kind: "stock-order", card };
  return parentOf(mistake) ? spentOnParent(game, mistake, denied) : { kind: "sent-home", card, child: rival };
}
