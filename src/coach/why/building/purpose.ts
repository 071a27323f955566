import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import {
  isCell,
  isColumn,
  type PileName,
  type Position,
  pileNumber,
  pileOf,
  topCard,
} from "../../../games/position.ts";
import { arrival, cardOf, goesHome, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import type { Merit, Merits, Misstep } from "../facts.ts";
import { cardsUnder, emptyCount } from "../layout.ts";
import {
  consequences,
  emptiesColumn,
  firstConflict,
  groundwork,
  hiddenUnder,
  isUndone,
  placeFilled,
  playedBeforeDrawing,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";

/** A consequence further off than this many moves would explain nothing. */
const HORIZON = 12;
/** A column that takes more moves than this to empty is not what the first of them is for. */
const FAR = 7;

/** What is known of the position after the mistake, so that the better move gets no credit for what is true of both. */
interface Harm {
  /** Whether a column can still be emptied. */
  readonly hasSpace: boolean;
  readonly isStockToBlame: boolean;
}

/** The column that the first of some plays helps to empty soonest. */
function columnEarned(leg: Leg, plays: Route): Merit | undefined {
  const isBack = placeFilled(leg) === "space";
  const [legs] = plays
    .slice(1)
    .filter((later) => emptiesColumn(later) && (isBack || topCard(leg.from, sourceOf(later) as PileName)))
    .map((emptying) => groundwork(plays, emptying))
    .filter((each) => each[0] === leg && !isUndone(each))
    .sort((a, b) => a.length - b.length);
  if (!legs || (legs.length > FAR && !isBack)) return undefined;
  return {
    kind: "earns",
    column: pileNumber(sourceOf(legs.at(-1) as Leg) as string),
    mover: cardOf(leg) as Card,
    after: legs.slice(1).map((later) => cardOf(later) as Card),
    isBack,
  };
}

/** What the first leg of a route is for, by what follows from it. The most telling comes first. */
function* buildingGains(mistake: Leg, leg: Leg, route: Route, { hasSpace }: Harm): Generator<Merit> {
  const plays = route.filter(cardOf).slice(0, HORIZON);
  const card = cardOf(leg);
  if (!card) {
    const drawn = plays.find((later) => sourceOf(later) === "w");
    if (drawn) yield { kind: "brings-up", card: cardOf(drawn) as Card };
    return;
  }
  const source = pileOf(leg.from, card);
  if (emptiesColumn(leg)) yield { kind: "empties", place: "space" };
  if (isCell(source)) yield { kind: "empties", place: "cell" };
  if (turnsUpCard(leg))
    return yield {
      kind: "turns-up",
      isDeeper: turnsUpCard(mistake) && hiddenUnder(leg) > hiddenUnder(mistake),
    };

  const uncovered = uncoveredBy(leg);
  const following = consequences(plays).slice(1);
  const beneath = isColumn(source) ? cardsUnder(leg.from, card) : [];
  const dugOut = following
    .filter(goesHome)
    .map(cardOf)
    .find((next) => next && beneath.includes(next));
  const isNews = placeFilled(leg) ? placeFilled(leg) === "space" : !hasSpace;
  const earned = isNews && !emptiesColumn(leg) && columnEarned(leg, plays);
  if (dugOut && (dugOut === uncovered || !earned))
    yield { kind: dugOut === uncovered ? "frees" : "digs", card: dugOut };
  if (earned) yield earned;
  if (dugOut || earned) return;
  const onward = following.length > 0 ? following : consequences(route).slice(1);
  const use = onward.map((later) => directUse(mistake, leg, later)).find((merit) => merit !== undefined);
  if (use) yield use;
  else if (uncovered) yield { kind: "frees", card: uncovered };
}

/** What a later leg gains from the card that an earlier one moved or uncovered. */
function directUse(mistake: Leg, leg: Leg, later: Leg): Merit | undefined {
  const [uncovered, card] = [uncoveredBy(leg), cardOf(later) as Card];
  if (card === uncovered) return { kind: "frees", card };
  if (uncovered && parentOf(later) === uncovered && card !== cardOf(leg))
    return { kind: "uncovers", card: uncovered, for: card };
  if (parentOf(later) === cardOf(leg)) {
    // A card at the end of a column was a place already.
    if (!isColumn(sourceOf(leg) ?? "")) return { kind: "hosts", card };
    return parentOf(mistake) === cardOf(leg) && placeFilled(leg) !== "cell"
      ? { kind: "follows", card: cardOf(mistake) as Card }
      : undefined;
  }
  if (isTakeBack(leg) && isTakeBack(later)) return { kind: "frees", card };
  return goesHome(leg) && goesHome(later) ? { kind: "sends-home", card } : undefined;
}

/** How a route treats the card or the place that the mistake used up. */
function buildingContrast(game: BuildingGame, mistake: Leg, leg: Leg, route: Route): Merit | undefined {
  if (mistake.move === "draw") {
    const card = playedBeforeDrawing(route);
    return card && card !== cardOf(leg) ? { kind: "plays-waste", card } : undefined;
  }
  const place = placeFilled(leg);
  if (place && place === placeFilled(mistake)) {
    if (place === "space") return undefined;
    const isBack = (position: Position) =>
      emptyCount(position, game.cells) >= emptyCount(leg.from, game.cells);
    const moves = route.slice(0, HORIZON).map(arrival).findIndex(isBack);
    // A cell won back by filling a column is no gain.
    const isGain = moves > 0 && !placeFilled(route[moves] as Leg) && !isUndone(route.slice(0, moves + 1));
    return isGain ? { kind: "regains", moves } : undefined;
  }
  if (cardOf(leg) && cardOf(leg) === parentOf(mistake) && !emptiesColumn(leg))
    return { kind: "moves-first", card: cardOf(leg) as Card };
  const parent = parentOf(mistake);
  const conflict = firstConflict(mistake, route);
  const user = conflict !== leg && conflict && cardOf(conflict);
  if (!conflict || !user) return undefined;
  const spentPlace = placeFilled(mistake);
  if (spentPlace && placeFilled(conflict)) return { kind: "keeps", place: spentPlace, for: user };
  if (!parent && isTakeBack(conflict)) return { kind: "leaves-free", card: user };
  if (!parent) return { kind: "saves", card: cardOf(mistake) as Card, for: user };
  return user === parent
    ? { kind: "leaves-free", card: parent }
    : { kind: "keeps-free", card: parent, for: user };
}

export function buildingMerits(game: BuildingGame, mistake: Misstep, leg: Leg, harm: Harm): Merits {
  const [gain, lesserGain] = buildingGains(mistake, leg, mistake.best, harm);
  const contrast: Merit | undefined = harm.isStockToBlame
    ? { kind: "leaves-in-waste", card: cardOf(mistake) as Card }
    : buildingContrast(game, mistake, leg, mistake.best);
  const isSaid =
    gain?.kind === "earns" &&
    (contrast?.kind === "moves-first" ||
      (contrast?.kind === "leaves-free" && gain.after.includes(contrast.card)));
  if (isSaid) return [gain, undefined];
  // A draw is better for what it leaves alone, and the card that it brings up is beside the point.
  return contrast && leg.move === "draw" ? [undefined, contrast] : [gain, contrast ?? lesserGain];
}
