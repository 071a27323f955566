import type { Card } from "../../../cards/card.ts";
import { isCell, pileNumber } from "../../../games/position.ts";
import { cardOf, goesHome, isSafe, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import type { BuildingLoss, Misstep } from "../facts.ts";
import { cardsUnder } from "../layout.ts";
import {
  destinationOf,
  emptiesColumn,
  firstUse,
  hiddenUnder,
  placeFilled,
  placeFreed,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { BuildingPurpose, BuildingSpent, Gain, Place, Step } from "./facts.ts";
import { abridged } from "./line.ts";

// The better move is explained by the moves that it keeps possible and the mistake did not, and by what they win.

/** The leg that the mistake ruled out, and the one that shows what it was for. */
function legsNamed(line: Route, spent: BuildingSpent, denied?: Leg): Leg[] {
  const link = spent.link && "card" in spent.link ? spent.link.card : undefined;
  const card = spent.kind === "stock-order" ? spent.missed : link;
  return [denied, firstUse(line, card)].filter((leg) => leg !== undefined);
}

/** Once the best line has a move that is not told, other than a safe one, the rest come later. */
function stepsOf(best: Route, legs: Route): Step[] {
  const [, ...next] = best.filter((leg, index) => index === 0 || legs.includes(leg) || !isSafe(leg));
  return legs.map((leg, index) => ({
    card: cardOf(leg) as Card,
    place: destinationOf(leg) as Place,
    isTakeBack: isTakeBack(leg),
    isLater: leg !== next[index],
  }));
}

/** What a move of a line wins that shows at once. */
function gainOf(mistake: Leg, leg: Leg, line: Route): Gain | undefined {
  const place = placeFreed(leg);
  const isBack = line.slice(0, line.indexOf(leg)).some((other) => placeFilled(other) === place);
  if (emptiesColumn(leg)) return { kind: "space", column: pileNumber(sourceOf(leg) as string), isBack };
  if (place || (isCell(sourceOf(leg) ?? "") && placeFilled(leg) === "space")) return { kind: "cell", isBack };
  if (!turnsUpCard(leg)) return undefined;
  const isRival = leg.from === mistake.from && turnsUpCard(mistake);
  const isDeeper = isRival && hiddenUnder(leg) > hiddenUnder(mistake);
  const card = uncoveredBy(leg);
  const isUsed = firstUse(line, card);
  return { kind: "turns-up", card: isUsed || (isRival && !isDeeper) ? card : undefined, isDeeper };
}

/** What the last move of a line wins, or else the card that it gets at. */
function payoffOf(mistake: Leg, line: Route, loss: BuildingLoss): Gain | undefined {
  const last = line.at(-1) as Leg;
  const gain = gainOf(mistake, last, line);
  const uncovered = sourceOf(last) === "w" ? undefined : uncoveredBy(last);
  if (gain || !uncovered) return gain;
  const buried = loss.kind === "stuck" ? loss.buried : undefined;
  return buried && cardsUnder(last.from, uncovered).includes(buried)
    ? { kind: "digs", card: buried }
    : { kind: "uncovers", card: uncovered };
}

export function buildingPurpose(
  mistake: Misstep,
  spent: BuildingSpent,
  loss: BuildingLoss,
  line: Route,
  denied?: Leg,
): BuildingPurpose | undefined {
  const [better] = mistake.best;
  if (!better || line.length === 0) return undefined;
  // A card that had to stay in the waste is played in the end, and to say so would only confuse.
  const isSkipped = (leg: Leg) => spent.kind === "stock-order" && cardOf(leg) === spent.card;
  const others = abridged(line, legsNamed(line, spent, denied)).filter(
    (leg) => leg !== better && !isSkipped(leg),
  );
  const isOnlyEarly =
    parentOf(mistake) &&
    parentOf(mistake) === cardOf(better) &&
    placeFilled(better) !== "cell" &&
    !goesHome(better);
  return {
    gain: others.length > 0 ? gainOf(mistake, better, [better, ...others]) : undefined,
    isStart: line[0] === better,
    steps: stepsOf(mistake.best, others),
    untold: line.filter((leg) => cardOf(leg) && leg !== better && !others.includes(leg)).length,
    payoff: payoffOf(mistake, line, loss),
    follower: isOnlyEarly && others.length === 0 ? cardOf(mistake) : undefined,
  };
}
