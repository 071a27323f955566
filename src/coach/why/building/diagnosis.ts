import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import { positionAfter, score } from "../../../games/referee.ts";
import { cardOf, type Route } from "../../route.ts";
import type { BuildingLoss, Diagnosis, Misstep } from "../facts.ts";
import { tryAgainst } from "./attempt.ts";
import { heirOf } from "./blockers.ts";
import { deniedLeg } from "./conflict.ts";
import { crampedBy, isRemote } from "./cramped.ts";
import { destinationOf, firstUse } from "./dependence.ts";
import type { BuildingSpent, Place, Stuck } from "./facts.ts";
import { sweepKlondike } from "./klondike-sweep.ts";
import { type Connection, connect, emptiedBy } from "./link.ts";
import { longWay } from "./long-way.ts";
import { lossOf } from "./loss.ts";
import { missedLine } from "./missed-plan.ts";
import { buildingAdvice } from "./purpose.ts";
import type { BuildingPurpose } from "./purpose-facts.ts";
import { restsOnUnseen, spentBy, spentOnStock } from "./spent.ts";
import { type Possible, sweepBuilding } from "./sweep.ts";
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

/** A stuck card, with what joins it to the mistake. */
function joined(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  stuck: Stuck,
  best: Route,
  spoilt?: Connection,
): Stuck {
  const heir = heirOf(position, best, possible, stuck);
  if (!spoilt || stuck.room?.isAll) return { ...stuck, heir, bridge: spoilt?.bridge };
  const { bridge, chain } = spoilt;
  const isChained = !bridge?.isFar && chain.slice(-1).some((leg) => cardOf(leg) === stuck.card);
  const round = isChained ? wayRound(game, position, possible, spoilt) : undefined;
  const long = round ? undefined : longWay(game, position, possible, stuck, spoilt, best);
  return { ...stuck, heir, bridge, wayRound: round, longWay: long };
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
  if (!misstep) return { ...(resisting ?? tryAgainst(game, position, found)), loss: found, isUnseen: false };
  const line = missedLine(misstep, plan);
  const undrawn =
    plan &&
    (found.kind === "stuck" || found.kind === "locked-out") &&
    lostToStock(misstep, plan.legs, plan.denied);
  const denied = undrawn || (plan?.denied ?? deniedLeg(misstep, misstep.best));
  const stuck = found.kind === "stuck" && !found.room?.isAll ? found.card : undefined;
  const spoilt = denied && connect(misstep, denied, line, stuck);
  const given = undrawn ? spentOnStock(misstep, undrawn, plan) : spentBy(game, misstep, denied, plan);
  const spent = { ...given, link: spoilt?.link, wait: waitAfter(game, position, given, possible) };
  const planned =
    found.kind === "stuck" && possible
      ? joined(game, position, possible, inStepWith(line, found), misstep.best, spoilt)
      : found;
  const isCramped = possible && plan && game.rules.draw === 0 && isRemote(planned, spoilt);
  const loss = (isCramped && crampedBy(game, position, possible, misstep, plan, line)) || planned;
  const { better, purpose } = buildingAdvice(misstep, spent, planned, line, spoilt);
  return {
    ...(resisting ?? tryAgainst(game, position, loss)),
    misstep: { ...misstep, better },
    spent,
    isUnseen: restsOnUnseen(misstep, spent, spoilt ?? {}, plan?.goal),
    loss,
    purpose,
  };
}
