import { type Card, rankOf } from "../../cards/card.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import {
  isCell,
  isColumn,
  type PileName,
  type Position,
  pileNumber,
  pileOf,
  topCard,
} from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { arrival, cardOf, goesHome, isTakeBack, type Leg, parentOf, type Route } from "../route.ts";
import {
  consequences,
  emptiesColumn,
  firstConflict,
  groundwork,
  isUndone,
  placeFilled,
  playedBeforeDrawing,
  regroupsStock,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Merit } from "./facts.ts";
import {
  type ClearingGame,
  cardsInPlay,
  cardsMoved,
  cardsUnder,
  coversOf,
  emptyCount,
  faceDownCards,
  hostRanks,
  partnerIn,
  tableauOf,
} from "./layout.ts";
import { markingHidden } from "./phrases.ts";
import { purposeInWords } from "./purpose-words.ts";
import { runsOf } from "./thread.ts";

/** A consequence further off than this many moves would explain nothing. */
const HORIZON = 12;
/** A column that takes more moves than this to empty is not what the first of them is for. */
const FAR = 7;

/** What a move gains, and what it does that the mistake did not. */
type Merits = readonly [Merit | undefined, Merit | undefined];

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
function* buildingGains(leg: Leg, route: Route): Generator<Merit> {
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
  if (turnsUpCard(leg)) return yield { kind: "turns-up" };

  const uncovered = uncoveredBy(leg);
  const following = consequences(plays).slice(1);
  const beneath = isColumn(source) ? cardsUnder(leg.from, card) : [];
  const dugOut = following
    .filter(goesHome)
    .map(cardOf)
    .find((next) => next && beneath.includes(next));
  const earned = !emptiesColumn(leg) && columnEarned(leg, plays);
  if (dugOut && (dugOut === uncovered || !earned))
    yield { kind: dugOut === uncovered ? "frees" : "digs", card: dugOut };
  if (earned) yield earned;
  if (dugOut || earned) return;
  const use = following.map((later) => directUse(leg, later)).find((merit) => merit !== undefined);
  if (use) yield use;
  else if (uncovered) yield { kind: "frees", card: uncovered };
}

/** What a later leg gains from the card that an earlier one moved or uncovered. */
function directUse(leg: Leg, later: Leg): Merit | undefined {
  const [uncovered, card] = [uncoveredBy(leg), cardOf(later) as Card];
  if (card === uncovered) return { kind: "frees", card };
  if (uncovered && parentOf(later) === uncovered) return { kind: "uncovers", card: uncovered, for: card };
  if (parentOf(later) === cardOf(leg)) return { kind: "hosts", card };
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
    const moves = route.slice(0, FAR).map(arrival).findIndex(isBack);
    return moves > 0 && !isUndone(route.slice(0, moves + 1)) ? { kind: "regains", moves } : undefined;
  }
  if (cardOf(leg) && cardOf(leg) === parentOf(mistake) && !emptiesColumn(leg))
    return { kind: "moves-first", card: cardOf(leg) as Card };
  const parent = parentOf(mistake);
  const conflict = firstConflict(mistake, route);
  const user = conflict !== leg && conflict && cardOf(conflict);
  const waits = regroupsStock(mistake) && sourceOf(leg) !== "w";
  if (waits && (!user || user === parent)) return { kind: "leaves-in-waste", card: cardOf(mistake) as Card };
  if (!conflict || !user) return undefined;
  const spentPlace = placeFilled(mistake);
  if (spentPlace && placeFilled(conflict)) return { kind: "keeps", place: spentPlace, for: user };
  if (!parent && isTakeBack(conflict)) return { kind: "leaves-free", card: user };
  if (!parent) return { kind: "saves", card: cardOf(mistake) as Card, for: user };
  return user === parent
    ? { kind: "leaves-free", card: parent }
    : { kind: "keeps-free", card: parent, for: user };
}

function buildingMerits(game: BuildingGame, mistake: Leg, leg: Leg, route: Route): Merits {
  const [gain, lesserGain] = buildingGains(leg, route);
  const contrast = buildingContrast(game, mistake, leg, route);
  const isSaid =
    contrast?.kind === "moves-first" ||
    (contrast?.kind === "leaves-free" && gain?.kind === "earns" && gain.after.includes(contrast.card));
  if (gain?.kind === "earns" && isSaid) return [gain, undefined];
  if (!contrast || leg.move !== "draw") return [gain, contrast ?? lesserGain];
  // A draw is better for what it leaves alone, and the card that it brings up is beside the point.
  const keepsOrder = regroupsStock(mistake) && contrast.kind !== "leaves-in-waste";
  return [keepsOrder ? { kind: "leaves-in-waste", card: cardOf(mistake) as Card } : undefined, contrast];
}

/** The first card that a route goes on to clear from under those that its first leg takes, and the leg that does. */
function firstDugOut(game: ClearingGame, leg: Leg, route: Route): [Card, Leg] | [] {
  const taken = cardsMoved(leg.move);
  for (const later of route.slice(1)) {
    const card = cardsMoved(later.move).find((card) =>
      coversOf(game, leg.from, card).some((cover) => taken.includes(cover)),
    );
    if (card) return [card, later];
  }
  return [];
}

/** The later run in which a route uses the card that the mistake played. */
function runSaving(mistake: Leg, leg: Leg, route: Route): (Merit & { kind: "links" }) | undefined {
  const card = cardOf(mistake);
  const run = runsOf(route)
    .slice(cardOf(leg) ? 1 : 0)
    .find((each) => card && each.slice(0, -1).includes(card));
  return card && run && { kind: "links", card, run };
}

function runGain(game: ClearingGame, leg: Leg, route: Route): Merit | undefined {
  const taken = cardOf(leg);
  const [run] = runsOf(route);
  if (!taken || !run) return undefined;
  if (run.length > 2) return { kind: "runs", run };
  const [card] = firstDugOut(game, leg, route);
  if (!card) return { kind: "takes", card: taken };
  return { kind: coversOf(game, leg.from, card).length === 1 ? "frees" : "digs", card };
}

function runMerits(game: ClearingGame, mistake: Leg, leg: Leg, route: Route): Merits {
  const [card, played] = [cardOf(leg), cardOf(mistake)];
  const isTwin = card && played && rankOf(card) === rankOf(played);
  if (card && !isTwin) {
    const chances = cardsInPlay(game, leg.from, hostRanks(game, card)).length;
    const ofRank = tableauOf(leg.from).filter((other) => rankOf(other) === rankOf(card));
    if (chances <= ofRank.length) return [{ kind: "last-chance", card, chances }, undefined];
  }
  const saving = isTwin ? undefined : runSaving(mistake, leg, route);
  // The explanation spells out a later run already, and a second would be one too many.
  return card && saving
    ? [runGain(game, leg, route), { kind: "waits", card: saving.card }]
    : [runGain(game, leg, route), saving];
}

/** The other partners that a route has for the cards that the mistake removed. */
function pairingSavings(mistake: Leg, leg: Leg, route: Route): Merit[] {
  const pair = cardsMoved(mistake.move);
  return pair.flatMap((card) => {
    const partner = partnerIn(route, card);
    const isSaved = partner && !pair.includes(partner) && !cardsMoved(leg.move).includes(card);
    return isSaved ? [{ kind: "saves", card, for: partner } as const] : [];
  });
}

function pairingGain(game: ClearingGame, leg: Leg, route: Route): Merit | undefined {
  if (leg.move === "draw") return undefined;
  const taken = cardsMoved(leg.move).find((card) => tableauOf(leg.from).includes(card));
  const [dugOut] = firstDugOut(game, leg, route);
  if (taken) return dugOut ? { kind: "digs", card: dugOut } : { kind: "takes", card: taken };
  const uncovered = topCard(arrival(leg), "w");
  return uncovered && { kind: "brings-up", card: uncovered };
}

function meritsOf(mistake: Leg, leg: Leg, route: Route): Merits {
  const game = gameOf(mistake.from);
  switch (game.family) {
    case "building":
      return buildingMerits(game, mistake, leg, route);
    case "run":
      return runMerits(game, mistake, leg, route);
    case "pairing": {
      const [saving, other] = pairingSavings(mistake, leg, route);
      return other ? [saving, other] : [pairingGain(game, leg, route), saving];
    }
  }
}

/** Why the first move of a route is better than a mistake, as a clause to follow "which": "empties a column". */
export function purposeOf(mistake: Leg, route: Route): string {
  const [leg] = route;
  const merits = leg ? meritsOf(mistake, leg, route).filter((merit) => merit !== undefined) : [];
  return markingHidden(purposeInWords(merits), faceDownCards(mistake.from));
}
