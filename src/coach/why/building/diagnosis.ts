import { type Card, PACK } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import { positionAfter, score } from "../../../games/referee.ts";
import { cardOf, type Route } from "../../route.ts";
import type { BuildingLoss, Diagnosis, Misstep } from "../facts.ts";
import { faceDownCards } from "../layout.ts";
import { tryAgainst } from "./attempt.ts";
import {
  blockerOf,
  blockersOf,
  carrierOf,
  costliestBlocker,
  costlyCard,
  stuckCard,
  turnOf,
} from "./blockers.ts";
import { deniedLeg } from "./conflict.ts";
import { destinationOf, firstUse, placeFilled, runsMoveFreely } from "./dependence.ts";
import type { BuildingPurpose, BuildingSpent, Place, Stuck } from "./facts.ts";
import { sweepKlondike } from "./klondike-sweep.ts";
import { type Connection, connect, emptiedBy, isFree } from "./link.ts";
import { type MissedPlan, missedLine, planToGoHome } from "./missed-plan.ts";
import { lostInDeck } from "./passes.ts";
import { plainestPlan, type Spoilt, withChoiceFirst } from "./plainest-plan.ts";
import { buildingAdvice } from "./purpose.ts";
import { restsOnUnseen, spentBy, spentOnStock } from "./spent.ts";
import { sweepBuilding } from "./sweep.ts";
import { isShiftFatal, lostToStock } from "./threes.ts";
import { TIGHT } from "./tolls.ts";
import { waitAfter } from "./wait.ts";

/** A card with more than this many to go home before it is far from doing so. */
const LONG_WAIT = 5;

function lossOf(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): { loss?: BuildingLoss; misstep?: Misstep; plan?: MissedPlan } {
  const possible = (game.rules.draw > 0 ? sweepKlondike : sweepBuilding)(game, position);
  if (!possible) return { misstep: mistake && withChoiceFirst({ misstep: mistake }) };
  const blockers = blockersOf(game, position, possible);
  const isStuck = (card: Card | undefined) => blockerOf(position, blockers, card) !== undefined;
  const { misstep, plan }: Partial<Spoilt> = mistake
    ? plainestPlan(game, { ...mistake, isShiftFatal: isShiftFatal(mistake) }, possible, isStuck)
    : {};
  if (plan?.toll) return { loss: costlyCard(game, position, possible, plan.toll), misstep, plan };
  const isExplained =
    plan?.goal === (plan?.denied && cardOf(plan.denied)) ||
    (misstep && plan && lostToStock(misstep, plan.legs, plan.denied));
  const homeward = misstep && !isExplained && planToGoHome(misstep, possible);
  if (homeward)
    return {
      loss: {
        kind: "homeless",
        card: homeward.goal,
        under: cardOf(misstep),
      },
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
  const blamed = misstep && card === cardOf(misstep) ? card : carrierOf(position, card, plan?.legs);
  const stuck = stuckCard(game, position, possible, blamed, misstep);
  if (!misstep || !plan) return { loss: stuck, misstep };
  const shift = plan.legs.findLast((leg) => cardOf(leg) === blamed);
  const isTight = !!shift && !!placeFilled(shift) && possible.mostRoom <= TIGHT;
  const room = plan.makesRoom || isTight ? { most: possible.mostRoom, isAll: !plan.goal } : undefined;
  return {
    loss: {
      ...stuck,
      wasBoundFor: shift && destinationOf(shift),
      hadRun: !!shift && !isFree(shift) && !runsMoveFreely(position),
      room,
    },
    misstep,
    plan,
  };
}

/** The card said to be buried should be one that the better line is seen to use. */
function inStepWith(line: Route, loss: Stuck): Stuck {
  const use = firstUse(line, loss.on);
  return {
    ...loss,
    buried: !loss.isBuilt && use && !firstUse(line, loss.buried) ? undefined : loss.buried,
    forfeitsColumn: line.some((leg) => loss.column && emptiedBy(leg) === loss.column),
    sequel:
      loss.isBuilt && use ? { card: cardOf(use) as Card, place: destinationOf(use) as Place } : undefined,
  };
}

/** Only where cards lie face down is there a plainer thing to say: that they never turn up. */
function isRemote(
  position: Position,
  { card, faceDown, covered }: Stuck,
  { bridge }: Partial<Connection> = {},
): boolean {
  if (faceDown === 0 || covered || !bridge) return false;
  if (bridge.kind === "home") return bridge.isFar || turnOf(position, card) > LONG_WAIT;
  return bridge.isFar || (bridge.kind === "digs" && faceDownCards(position).includes(card));
}

export function diagnoseBuilding(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<BuildingSpent, BuildingLoss, BuildingPurpose> {
  const { loss: proved, misstep, plan } = lossOf(game, position, mistake);
  const tried = tryAgainst(game, position, proved);
  const found = proved ?? { kind: "unproved", left: score(positionAfter(position, tried.attempt)) };
  if (!misstep) return { ...tried, loss: found, isUnseen: false };
  const line = missedLine(misstep, plan);
  const undrawn = plan && found.kind === "stuck" && lostToStock(misstep, plan.legs, plan.denied);
  const denied = undrawn || (plan?.denied ?? deniedLeg(misstep, misstep.best));
  const stuck = found.kind === "stuck" && !found.room?.isAll ? found.card : undefined;
  const spoilt = denied && connect(misstep, denied, line, stuck);
  const { link, bridge } = spoilt ?? {};
  const given = undrawn ? spentOnStock(misstep, undrawn, plan) : spentBy(game, misstep, denied, plan);
  const spent = { ...given, link, wait: waitAfter(game, position, given) };
  const loss =
    found.kind === "stuck"
      ? { ...inStepWith(line, found), bridge, isRemote: isRemote(position, found, spoilt) }
      : found;
  const { better, purpose } = buildingAdvice(misstep, spent, loss, line, spoilt);
  return {
    ...tried,
    misstep: { ...misstep, better },
    spent,
    isUnseen: restsOnUnseen(misstep, spent, spoilt ?? {}, plan?.goal),
    loss,
    purpose,
  };
}
