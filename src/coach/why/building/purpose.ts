import type { Card } from "../../../cards/card.ts";
import { isCard } from "../../../cards/card.ts";
import type { Move } from "../../../games/move.ts";
import { isCell, type PileName, pileNumber } from "../../../games/position.ts";
import { refusal } from "../../../games/referee.ts";
import { gameOf } from "../../../games/registry.ts";
import { cardOf, goesHome, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import { winAfter } from "../best-line.ts";
import type { BuildingLoss, Misstep } from "../facts.ts";
import { cardsUnder, emptyCount } from "../layout.ts";
import {
  destinationOf,
  emptiesColumn,
  enables,
  firstUse,
  groundwork,
  hiddenUnder,
  isSameFoundation,
  placeFilled,
  placeFreed,
  runsMoveFreely,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { BuildingSpent, Place } from "./facts.ts";
import { isGain, MOST_STEPS, mostSteps } from "./line.ts";
import { type Connection, emptiedBy } from "./link.ts";
import { HORIZON } from "./missed-plan.ts";
import type { BuildingPurpose, Gain, Keeping } from "./purpose-facts.ts";
import { gistOf, readyCount, stepsOf } from "./steps.ts";

// The better move is explained by the moves that it keeps possible and the mistake did not, and by what they win.

/** So many moves of a long chain show what its first is for. */
const OPENING = 3;

/** What a move of a line wins that shows at once. */
function gainOf(mistake: Leg, leg: Leg, line: Route): Gain | undefined {
  if (leg.move === "draw") return undefined;
  const place = placeFreed(leg);
  const source = sourceOf(leg) as PileName;
  const isBack =
    line.slice(0, line.indexOf(leg)).some((other) => placeFilled(other) === place) &&
    (place === "cell" ||
      emptyCount(mistake.from, gameOf(leg.from).columns) > 0 ||
      line.some((other) => other !== leg && emptiedBy(other) === emptiedBy(leg)));
  if (emptiesColumn(leg)) return { kind: "space", column: pileNumber(source), isBack };
  if (place || (isCell(source) && placeFilled(leg) === "space")) return { kind: "cell", isBack };
  if (!turnsUpCard(leg)) return undefined;
  const isRival = leg.from === mistake.from && turnsUpCard(mistake);
  const isDeeper = isRival && hiddenUnder(leg) > hiddenUnder(mistake);
  const card = uncoveredBy(leg);
  const isUsed = firstUse(line, card);
  return { kind: "turns-up", card: isUsed || (isRival && !isDeeper) ? card : undefined, isDeeper };
}

const uncovering = (card: Card, use?: Leg): Gain => ({
  kind: "uncovers",
  card,
  guest: use && parentOf(use) === card ? cardOf(use) : undefined,
});

/** What the last move of a line wins, or else the card that it gets at. */
function payoffOf(mistake: Misstep, line: Route, loss: BuildingLoss): Gain | undefined {
  const last = line.at(-1) as Leg;
  const gain = gainOf(mistake, last, line);
  if (gain || (goesHome(last) && line.length > 1)) return gain;
  const uncovered = sourceOf(last) === "w" ? undefined : uncoveredBy(last);
  if (!uncovered) return undefined;
  const buried = "buried" in loss ? loss.buried : undefined;
  if (buried && cardsUnder(last.from, uncovered).includes(buried)) return { kind: "digs", card: buried };
  const after = mistake.best.slice(mistake.best.indexOf(last) + 1);
  const use = firstUse(after.slice(0, HORIZON), uncovered);
  return uncovering(uncovered, use);
}

/** What the first move of a line does for the rest. */
function useOf(mistake: Misstep, [first, ...rest]: Route): Gain | undefined {
  const [card, uncovered] = first ? [cardOf(first), uncoveredBy(first)] : [];
  if (!first || !card) return undefined;
  const gain = gainOf(mistake, first, [first, ...rest]);
  if (gain) return gain;
  const use = sourceOf(first) === "w" ? undefined : firstUse(rest, uncovered);
  if (uncovered && use) return uncovering(uncovered, use);
  const held = rest.find((leg) => parentOf(leg) === card);
  return held && { kind: "holds", card: cardOf(held) as Card };
}

function keepingOf(spent: BuildingSpent, denied: Leg): Keeping {
  const [rival, place] = [cardOf(denied) as Card, destinationOf(denied) as Place];
  if (spent.kind === "stock-order")
    return {
      kind: "waste",
      card: spent.card,
      rival: spent.isEnough ? rival : (spent.skipped ?? rival),
      before: spent.isEnough ? (spent.before ?? []) : [],
      isUnder: spent.fate === "exposed",
    };
  if (spent.kind === "cover" || spent.kind === "passed" || place === "home" || isTakeBack(denied))
    return { kind: "move", card: rival, place };
  return isCard(place) ? { kind: "parent", card: place, rival } : { kind: place, rival };
}

/** Whether it is enough to leave the card in the waste. */
function canDraw(mistake: Misstep): boolean {
  const { from, isGiven } = mistake;
  return (
    !isGiven && sourceOf(mistake) === "w" && !refusal(from, "draw") && !!winAfter([{ from, move: "draw" }])
  );
}

interface Advice {
  readonly better?: Move;
  readonly purpose?: BuildingPurpose;
}

/** Every move of a line that is short enough. */
function spelt(
  mistake: Misstep,
  spent: BuildingSpent,
  loss: BuildingLoss,
  line: Route,
  beyond?: Gain,
): Advice {
  const first = mistake.best[0] as Leg;
  const others = line.filter((leg) => leg !== first);
  const isOnlyEarly =
    spent.kind === "cover" &&
    cardOf(first) === spent.covered &&
    placeFilled(first) !== "cell" &&
    !goesHome(first);
  const payoff = payoffOf(mistake, line, loss);
  const purpose = {
    gain: others.length > 0 ? gainOf(mistake, first, [first, ...others]) : undefined,
    isStart: line[0] === first && others.some((leg) => enables(first, leg)),
    steps: stepsOf(mistake, others, readyCount(mistake.best, others)),
    payoff,
    beyond: payoff?.kind === beyond?.kind ? undefined : beyond,
    follower: isOnlyEarly && others.length === 0 ? spent.card : undefined,
  };
  return { better: first.move, purpose };
}

/** Of a longer one, what the better move keeps for it, and the moves of its chain. Where nothing is hidden, those would only seem impossible. */
function outlined(mistake: Misstep, spent: BuildingSpent, line: Route, spoilt?: Connection): Advice {
  const first = mistake.best[0] as Leg;
  const { denied, chain = [] } = spoilt ?? {};
  const keeping = denied && first !== denied ? keepingOf(spent, denied) : undefined;
  const isIdle = !!keeping && !isGain(first) && canDraw(mistake);
  const isOvertaken = (leg: Leg, index: number, legs: Route) =>
    !isGain(leg) &&
    legs.slice(index + 1, index + 2).some((next) => goesHome(leg) && isSameFoundation(leg, next));
  const told = runsMoveFreely(mistake.from)
    ? (gistOf(line, chain) ?? (keeping ? [] : chain.slice(0, OPENING)))
        .filter((leg, index, legs) => leg === denied || !isOvertaken(leg, index, legs))
        .filter((leg) => leg !== first && (leg !== denied || (keeping?.kind === "waste" && chain.length > 1)))
    : [];
  const last = told.at(-1) ?? (keeping && denied);
  const gain = useOf(mistake, line[0] === first ? line : [first]);
  const purpose = {
    gain:
      isIdle || (gain?.kind === "holds" && keeping && "rival" in keeping && keeping.rival === gain.card)
        ? undefined
        : gain,
    isStart: line[0] === first,
    keeping,
    steps: stepsOf(mistake, told, 0, denied && [denied]),
    payoff: last && gainOf(mistake, last, [last]),
  };
  return { better: isIdle ? "draw" : first.move, purpose };
}

/** The move to have made, and what it is for. */
export function buildingAdvice(
  mistake: Misstep,
  spent: BuildingSpent,
  loss: BuildingLoss,
  whole: Route,
  spoilt?: Connection,
): Advice {
  const [first] = mistake.best;
  // A card that had to stay in the waste is played in the end, and to say so would only confuse.
  const line = whole.filter((leg) => spent.kind !== "stock-order" || cardOf(leg) !== spent.card);
  if (!first || line.length === 0) return { better: mistake.better };
  if (spent.kind === "stock-order" && loss.kind === "locked-out")
    return outlined(mistake, spent, line, spoilt);
  const starts = runsMoveFreely(mistake.from)
    ? []
    : (spoilt?.chain ?? []).map((leg) => groundwork(line, leg));
  const isShort = (legs: Route) => legs.filter((leg) => leg !== first).length <= mostSteps(mistake.from);
  // What a player most wants to know of a card passed over is how it could have been played.
  const toPassed =
    spent.kind === "passed" && spoilt && !spent.wasReady ? [groundwork(line, spoilt.denied)] : [];
  const told =
    [line, ...starts.toReversed()].find(isShort) ??
    toPassed.find(({ length }) => length > 1 && length <= MOST_STEPS + 1);
  const beyond = told && !told.some(isGain) ? gainOf(mistake, line.at(-1) as Leg, line) : undefined;
  return told ? spelt(mistake, spent, loss, told, beyond) : outlined(mistake, spent, line, spoilt);
}
