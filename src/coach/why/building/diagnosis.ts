import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import { positionAfter, score } from "../../../games/referee.ts";
import { cardOf, type Route } from "../../route.ts";
import type { BuildingLoss, Diagnosis, Misstep } from "../facts.ts";
import { tryAgainst } from "./attempt.ts";
import { heirOf } from "./blockers.ts";
import { deniedLeg } from "./conflict.ts";
import { nearest } from "./cramped.ts";
import { destinationOf, firstUse } from "./dependence.ts";
import { detourOf } from "./detour.ts";
import type { BuildingSpent, Place, Stuck } from "./facts.ts";
import { sweepKlondike } from "./klondike-sweep.ts";
import { connect, emptiedBy } from "./link.ts";
import { lossOf } from "./loss.ts";
import { missedLine } from "./missed-plan.ts";
import { needsAfterShift } from "./needs.ts";
import { buildingAdvice } from "./purpose.ts";
import type { BuildingPurpose } from "./purpose-facts.ts";
import type { Scene } from "./scene.ts";
import { restsOnUnseen, spentBy } from "./spent.ts";
import { spentOnStock } from "./stock-shift.ts";
import { sweepBuilding } from "./sweep.ts";
import { lostToStock } from "./threes.ts";
import { waitAfter } from "./wait.ts";
import { wayRound } from "./way-round.ts";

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

/** A stuck card, with what joins it to the mistake. A card that the stock no longer turns up has no way round. */
function joined(scene: Scene, found: Stuck, isUndrawn: boolean): Stuck {
  const { position, possible, mistake, line, spoilt } = scene;
  const stuck = inStepWith(line, found);
  const { bridge, chain = [] } = spoilt ?? {};
  const heir = possible && heirOf(position, mistake.best, possible, stuck);
  if (isUndrawn) {
    const isChained = chain.slice(-1).some((leg) => cardOf(leg) === stuck.card);
    const needs = (isChained && needsAfterShift(mistake, chain)) || bridge?.needs;
    return { ...stuck, heir, bridge: bridge && { ...bridge, needs } };
  }
  return {
    ...stuck,
    heir,
    bridge,
    wayRound: stuck.room?.isAll ? undefined : wayRound(scene, stuck),
    detour: detourOf(scene, stuck),
  };
}

export function diagnoseBuilding(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<BuildingSpent, BuildingLoss, BuildingPurpose> {
  const possible = (game.rules.draw > 0 ? sweepKlondike : sweepBuilding)(game, position);
  const { loss: proved, misstep, plan } = lossOf(game, position, possible, mistake);
  const resisting = proved ? undefined : tryAgainst(game, position);
  const found = proved ?? {
    kind: "unproved",
    left: score(positionAfter(position, resisting?.attempt ?? [])),
  };
  const tryOf = (loss: BuildingLoss) => resisting ?? tryAgainst(game, position, loss);
  if (!misstep) return { ...tryOf(found), loss: found, isUnseen: false };
  const line = missedLine(misstep, plan);
  const undrawn =
    plan &&
    (found.kind === "stuck" || found.kind === "locked-out") &&
    lostToStock(misstep, plan.legs, plan.denied);
  const denied = undrawn || (plan?.denied ?? deniedLeg(misstep, misstep.best));
  const stuck = found.kind === "stuck" && !found.room?.isAll ? found.card : undefined;
  const spoilt = denied && connect(misstep, denied, line, stuck);
  const given = undrawn ? spentOnStock(misstep, undrawn, plan) : spentBy(game, misstep, line, denied, plan);
  const scene: Scene = { game, mistake: misstep, position, possible, line, spoilt, ways: new Map() };
  const spent = { ...given, link: spoilt?.link, wait: waitAfter(scene, given, stuck) };
  const planned = found.kind === "stuck" ? joined(scene, found, !!undrawn) : found;
  const loss = game.rules.draw === 0 ? nearest(scene, planned, plan) : planned;
  const { better, purpose } = buildingAdvice(misstep, spent, planned, line, spoilt);
  return {
    ...tryOf(loss),
    misstep: { ...misstep, better },
    spent,
    isUnseen: restsOnUnseen(misstep, spent, spoilt ?? {}, plan?.goal),
    loss,
    purpose,
  };
}
