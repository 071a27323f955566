import type { Card } from "../../cards/card.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { isCell, isColumn, type PileName, type Position, pileOf, topCard } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { arrival, cardOf, goesHome, type Leg, parentOf, type Route } from "../route.ts";
import { consequences, firstConflict, placeFilled, sourceOf, uncoveredBy } from "./dependence.ts";
import type { Merit } from "./facts.ts";
import {
  type ClearingGame,
  cardsMoved,
  cardsUnder,
  coversOf,
  emptyCount,
  partnerIn,
  runFrom,
  tableauOf,
} from "./layout.ts";
import { purposeInWords } from "./words.ts";

/** A consequence further off than this many moves would explain nothing. */
const HORIZON = 10;

const emptiesColumn = (leg: Leg) =>
  isColumn(sourceOf(leg) ?? "") && !uncoveredBy(leg) && placeFilled(leg) !== "space";

/** What the first leg of a route is for, by what follows from it. */
function buildingGain(game: BuildingGame, leg: Leg, route: Route): Merit | undefined {
  const card = cardOf(leg);
  if (!card) {
    const drawn = route.find((later) => sourceOf(later) === "w");
    return drawn && { kind: "brings-up", card: cardOf(drawn) as Card };
  }
  const source = pileOf(leg.from, card);
  if (emptiesColumn(leg)) return { kind: "empties", place: "space", moves: 1 };
  if (isColumn(source) && game.hiddenCount(arrival(leg), source) < game.hiddenCount(leg.from, source))
    return { kind: "turns-up" };

  const uncovered = uncoveredBy(leg);
  const following = consequences(route.slice(0, HORIZON)).slice(1);
  const beneath = isColumn(source) ? cardsUnder(leg.from, card) : [];
  const dugOut = following
    .filter(goesHome)
    .map(cardOf)
    .find((next) => next && beneath.includes(next));
  if (dugOut) return { kind: dugOut === uncovered ? "frees" : "digs", card: dugOut };
  const emptying = placeFilled(leg) !== "space" && following.find(emptiesColumn);
  if (emptying) return { kind: "empties", place: "space", moves: route.indexOf(emptying) + 1 };
  for (const later of following) {
    const next = cardOf(later) as Card;
    if (next === uncovered) return { kind: "frees", card: next };
    if (uncovered && parentOf(later) === uncovered) return { kind: "uncovers", card: uncovered, for: next };
    if (parentOf(later) === card) return { kind: "hosts", card: next };
    if (goesHome(leg) && goesHome(later)) return { kind: "sends-home", card: next };
  }
  if (isCell(source)) return { kind: "empties", place: "cell", moves: 1 };
  return uncovered && { kind: "frees", card: uncovered };
}

/** How a route treats the card or the place that the mistake used up. */
function buildingContrast(game: BuildingGame, mistake: Leg, leg: Leg, route: Route): Merit | undefined {
  const place = placeFilled(leg);
  if (place && place === placeFilled(mistake)) {
    const places: readonly PileName[] = place === "cell" ? game.cells : game.columns;
    const isBack = (position: Position) => emptyCount(position, places) >= emptyCount(leg.from, places);
    const moves = route.slice(0, HORIZON).map(arrival).findIndex(isBack) + 1;
    return moves > 0 ? { kind: "regains", place, moves } : undefined;
  }
  const conflict = firstConflict(mistake, route);
  const user = conflict !== leg && conflict && cardOf(conflict);
  if (!user) return undefined;
  const spentPlace = placeFilled(mistake);
  if (spentPlace) return { kind: "keeps", place: spentPlace, for: user };
  const parent = parentOf(mistake);
  if (!parent) return { kind: "saves", card: cardOf(mistake) as Card, for: user };
  return user === parent
    ? { kind: "leaves-free", card: parent }
    : { kind: "keeps-free", card: parent, for: user };
}

/** The first card that a route goes on to clear from under those that its first leg takes. */
function firstFreed(game: ClearingGame, leg: Leg, route: Route): Leg | undefined {
  const taken = cardsMoved(leg.move);
  const isFreed = (card: Card) =>
    taken.includes(coversOf(game, leg.from, card)[0] as Card) ||
    taken.includes(coversOf(game, leg.from, card)[1] as Card);
  return route.slice(1).find(({ move }) => cardsMoved(move).some(isFreed));
}

function runMerits(game: ClearingGame, mistake: Leg, leg: Leg, route: Route): (Merit | undefined)[] {
  const run = runFrom(route, cardOf(leg));
  const [kept, follower] = run.includes(cardOf(mistake) as Card) ? [] : runFrom(route, cardOf(mistake));
  const saving: Merit | undefined = kept &&
    follower && { kind: "links", card: kept, to: follower, length: runFrom(route, kept).length - 1 };
  if (run.length > 1) return [{ kind: "runs", length: run.length, last: run.at(-1) as Card }, saving];
  const [card] = run;
  if (!card) return [saving];
  const freed = firstFreed(game, leg, route);
  const host = freed && topCard(freed.from, "w");
  return [
    freed && host
      ? { kind: "uncovers-in-time", card: cardOf(freed) as Card, for: host }
      : { kind: "takes", card },
    saving,
  ];
}

function pairingMerits(game: ClearingGame, mistake: Leg, leg: Leg, route: Route): (Merit | undefined)[] {
  const tableau = tableauOf(leg.from);
  const savings = cardsMoved(mistake.move).flatMap((card): Merit[] => {
    const partner = !cardsMoved(leg.move).includes(card) && partnerIn(route, card);
    const isElsewhere = partner && !cardsMoved(mistake.move).includes(partner);
    return isElsewhere ? [{ kind: "saves", card, for: partner }] : [];
  });
  const saving = savings.find((merit) => "for" in merit && tableau.includes(merit.for)) ?? savings[0];
  if (leg.move === "draw") return [saving];
  const freed = cardsMoved(firstFreed(game, leg, route)?.move).find((card) =>
    coversOf(game, leg.from, card).some((cover) => cardsMoved(leg.move).includes(cover)),
  );
  const taken = cardsMoved(leg.move).find((card) => tableau.includes(card));
  const beneath = topCard(arrival(leg), "w");
  return [
    freed
      ? { kind: "digs", card: freed }
      : taken
        ? { kind: "takes", card: taken }
        : beneath && { kind: "brings-up", card: beneath },
    saving,
  ];
}

function meritsOf(mistake: Leg, leg: Leg, route: Route): (Merit | undefined)[] {
  const game = gameOf(mistake.from);
  switch (game.family) {
    case "building":
      return [buildingGain(game, leg, route), buildingContrast(game, mistake, leg, route)];
    case "run":
      return runMerits(game, mistake, leg, route);
    case "pairing":
      return pairingMerits(game, mistake, leg, route);
  }
}

/** Why the first move of a route is better than a mistake, as a clause to follow "which": "empties a column". */
export function purposeOf(mistake: Leg, route: Route): string {
  const [leg] = route;
  return purposeInWords(leg ? meritsOf(mistake, leg, route).filter((merit) => merit !== undefined) : []);
}
