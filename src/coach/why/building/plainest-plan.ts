// The solver's line wanders, and a story that follows it blames whatever it happened to use. So a short way that
// still wins replaces it.

import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { arrival, cardOf, isSafe, parentOf, type Route, retrace, withoutLeg } from "../../route.ts";
import { winAfter } from "../best-line.ts";
import type { Misstep } from "../facts.ts";
import { tableauOf, talonOf } from "../layout.ts";
import { deniedLeg, type IsStuck } from "./conflict.ts";
import { isReady, isUndone, swapsTwins } from "./dependence.ts";
import { withoutDetours } from "./detours.ts";
import { shortestKlondikeWays } from "./klondike-ways.ts";
import { isGain } from "./line.ts";
import { HORIZON, type MissedPlan, missedPlan } from "./missed-plan.ts";
import { type Possible, shortestWays } from "./sweep.ts";
import { isLockedOut } from "./threes.ts";
import { tollsOf } from "./tolls.ts";

const WAYS_TRIED = 6;
const LONGEST_TO_ROOM = 12;
/** A way may be this much longer than the plan that it replaces, since it holds every card that went home on the way. */
const SPARE_MOVES = 2;
/** No other plan would be much easier to follow than one as short as this. */
const SHORT_PLAN = 6;

/** A mistake, with the best line that its plan is part of. */
export interface Spoilt {
  readonly misstep: Misstep;
  readonly plan?: MissedPlan;
}

const following = (mistake: Misstep, best: Route): Misstep => ({ ...mistake, better: best[0]?.move, best });
const lengthOf = ({ plan }: Spoilt) => plan?.length ?? Infinity;

/** Searches for short ways to do what a mistake ruled out, the plainest aim first: to make room, to move the card covered, to move any, to keep room. */
function searchesFor(
  game: BuildingGame,
  mistake: Misstep,
  possible: Possible,
  stuck: readonly Card[],
): ((longest: number) => Route[])[] {
  const { from } = mistake;
  if (game.rules.draw > 0) {
    const lockedOut = talonOf(from).filter((card) => isLockedOut(mistake, card));
    return [stuck, lockedOut]
      .filter(({ length }) => length > 0)
      .map((cards) => () => shortestKlondikeWays(game, from, cards, WAYS_TRIED));
  }
  const toMove = (cards: readonly Card[]) => (longest: number) =>
    cards.length > 0 ? shortestWays(game, from, cards, WAYS_TRIED, longest) : [];
  const tolls = tollsOf(mistake, possible).filter(({ card }) => card !== cardOf(mistake));
  return [
    (longest) => shortestWays(game, from, possible, WAYS_TRIED, Math.min(longest, LONGEST_TO_ROOM)),
    toMove(stuck.filter((card) => card === parentOf(mistake))),
    toMove(stuck),
    (longest) => (tolls.length > 0 ? shortestWays(game, from, { tolls }, WAYS_TRIED, longest) : []),
  ];
}

function firstWin(ways: readonly Route[]): Route | undefined {
  for (const way of ways) {
    const last = way.at(-1);
    const win = last && !swapsTwins(way, last) && winAfter(way);
    if (win) return withoutDetours(win);
  }
  return undefined;
}

/**
 * The mistake with a best line that begins with a real choice: the move that it ruled out, or else another of the plan.
 * A draw, a safe card or a move that is only undone teaches nothing.
 */
export function withChoiceFirst({ misstep, plan }: Spoilt): Misstep {
  const { from, best, isGiven } = misstep;
  const near = plan?.legs ?? best.slice(0, HORIZON);
  const denied = plan ? plan.denied : deniedLeg(misstep, near);
  for (const later of isGiven ? [] : [...(denied ? [denied] : []), ...near.filter(isGain), ...near]) {
    const leg = { from, move: later.move };
    if (leg.move === "draw" || !isReady(from, later) || isSafe(leg)) continue;
    const rest = retrace(arrival(leg), withoutLeg(best, leg));
    if (rest && !isUndone([leg, ...rest])) return following(misstep, [leg, ...rest]);
  }
  return misstep;
}

/** Of the plans that a mistake spoilt, the easiest to follow that is soon found. */
export function plainestPlan(
  game: BuildingGame,
  mistake: Misstep,
  possible: Possible,
  isStuck: IsStuck,
): Spoilt {
  const spoilt = (misstep: Misstep): Spoilt => ({ misstep, plan: missedPlan(misstep, possible, isStuck) });
  if (mistake.isGiven) return spoilt(mistake);
  const stuck = tableauOf(mistake.from).filter((card) => card !== cardOf(mistake) && isStuck(card));
  let plainest = spoilt(following(mistake, withoutDetours(mistake.best)));
  for (const search of searchesFor(game, mistake, possible, stuck)) {
    const win =
      lengthOf(plainest) > 0 &&
      firstWin(search(Math.max(lengthOf(plainest), plainest.plan?.legs.length ?? 0) + SPARE_MOVES));
    const other = win && spoilt(following(mistake, win));
    if (other && lengthOf(other) <= lengthOf(plainest)) plainest = other;
    if (other && lengthOf(plainest) <= SHORT_PLAN) break;
  }
  const chosen = withChoiceFirst(plainest);
  return chosen.better === plainest.misstep.better ? plainest : spoilt(chosen);
}
