import type { Card } from "../../cards/card.ts";
import { isNextHome } from "../../games/building/legality.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { legalMoves, positionAfter, refusal } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import {
  arrival,
  cardOf,
  isSafe,
  type Leg,
  parentOf,
  type Route,
  retrace,
  routeOf,
  withoutLeg,
} from "../route.ts";
import {
  consequences,
  emptiesColumn,
  firstConflict,
  isUndone,
  placeFilled,
  turnsUpCard,
  uncoveredBy,
} from "./building/dependence.ts";
import type { Misstep } from "./facts.ts";
import { guide } from "./guide.ts";

export interface MoveToExplain extends Leg {
  /** A move that is known to lose nothing. In a building game, one that teaches more may be shown in its place. */
  readonly better?: Move;
  /** Moves that lose nothing and that the explanation must go by, such as an exercise's solution. */
  readonly opening?: readonly Move[];
}

/** How far into a solution to look for a move that could be made at once. */
const HORIZON = 12;

/** The legs that teach most come first: the one that the mistake ruled out, those that lead to it, then the same card's. */
function byLesson(mistake: Leg, route: Route): Leg[] {
  const near = route.slice(0, HORIZON);
  const conflict = firstConflict(mistake, route);
  const leadsToConflict = (_: Leg, index: number) =>
    conflict && consequences(route.slice(index, route.indexOf(conflict) + 1)).includes(conflict);
  const ranked = [
    ...near.filter((leg) => leg === conflict),
    ...near.filter(leadsToConflict),
    ...near.filter((leg) => cardOf(leg) === cardOf(mistake)),
    ...near,
  ];
  return [...new Set(ranked)];
}

/**
 * The route, with a real choice brought forward if the win survives that. A draw, a safe card or a move that is
 * only undone teaches nothing.
 */
function withChoiceFirst(mistake: Leg, route: Route): Route {
  const { from } = mistake;
  for (const later of byLesson(mistake, route)) {
    const leg = { from, move: later.move };
    if (leg.move === "draw" || parentOf(leg) !== parentOf(later) || refusal(from, leg.move) || isSafe(leg))
      continue;
    const rest = retrace(arrival(leg), withoutLeg(route, leg));
    if (rest && !isUndone([leg, ...rest])) return [leg, ...rest];
  }
  return route;
}

function uncoversNextHome(leg: Leg): boolean {
  const card = uncoveredBy(leg);
  return card !== undefined && isNextHome(leg.from, card);
}

/** A card that can go home has no need of a cell or a column. */
const isNeedless = (leg: Leg) => placeFilled(leg) && isNextHome(leg.from, cardOf(leg) as Card);

/** The moves that the mistake ruled out and whose gain shows at once, the plainest first. */
function plainAlternatives(mistake: Leg): Leg[] {
  const { from } = mistake;
  const ruledOut = legalMoves(from)
    .map((move) => ({ from, move }))
    .filter((leg) => firstConflict(mistake, [leg]) && !isNeedless(leg));
  return [emptiesColumn, turnsUpCard, uncoversNextHome].flatMap((gains) => ruledOut.filter(gains));
}

/**
 * A solution that begins with the move to show in place of a mistake. The solver's own may have passed over
 * the move that a player would learn most from, so that one is worth a question.
 */
function teachingRoute(mistake: Leg, solved: Route): Route {
  const route = withChoiceFirst(mistake, solved);
  const [plain] = plainAlternatives(mistake);
  if (!plain || firstConflict(mistake, route.slice(0, 1))) return route;
  const other = winAfter([plain]);
  return other && !isUndone(other) ? other : route;
}

/** A route with the rest of a win after it, if one is soon found. */
export function winAfter(route: Route): Route | undefined {
  const end = arrival(route.at(-1) as Leg);
  const { verdict, moves } = guide(end);
  return verdict === "winnable" ? [...route, ...routeOf(end, moves)] : undefined;
}

/** Moves, and after them the best that is soon found. */
function continuing(from: Position, moves: readonly Move[]): Route {
  return routeOf(from, [...moves, ...guide(positionAfter(from, moves)).moves]);
}

export function withBestLine({ from, move, better, opening }: MoveToExplain): Misstep {
  if (opening) return { from, move, better: opening[0], best: continuing(from, opening), isGiven: true };
  const solved = routeOf(from, guide(from).moves);
  if (gameOf(from).family === "building" && solved.length > 0) {
    const best = teachingRoute({ from, move }, solved);
    return { from, move, better: best[0]?.move, best };
  }
  const best = better && solved[0]?.move !== better ? continuing(from, [better]) : solved;
  return { from, move, better: best[0]?.move, best };
}
