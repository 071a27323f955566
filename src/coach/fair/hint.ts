import { type AutoPlay, atMostSafe, automaticMoves } from "../../attempt/autoplay.ts";
import { endOf, extend, heldCards, type Line } from "../../attempt/line.ts";
import type { Card } from "../../cards/card.ts";
import { type Move, sameMove } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { isWon, legalMoves, positionAfter, positionKey } from "../../games/referee.ts";
import { shownBetween } from "../../games/view.ts";
import type { Hinted } from "../hint.ts";
import type { Inquiry } from "../inquiry.ts";
import { arrival, isTakeBack, type Leg, type Route, routeOf } from "../route.ts";
import { type Stage, stagesAlong } from "../stages.ts";
import { purposeInView } from "./purpose.ts";

/** What hints follow while cards are unseen. It ends at the next card shown, where the fair player thinks again. */
export interface Course {
  readonly route: Route;
  /** The leg at which it leaves the fair player's plan, because that would lose. */
  readonly peek?: Leg | undefined;
  /** Golf: the best score still possible. Elsewhere 0. */
  readonly best: number;
}

/** The solver can be slow to prove a loss, so only the likeliest few plans are tried before its own line. */
const MOST_PLANS_TRIED = 4;

function untilShown(route: Route, unseen: readonly Card[]): Route {
  const showing = route.findIndex((leg) => shownBetween(leg.from, arrival(leg), unseen).length > 0);
  return showing < 0 ? route : route.slice(0, showing + 1);
}

/** The fair player's plan as it stands, win or lose. */
export function fairCourse(position: Position, plan: readonly Move[]): Course {
  return { route: routeOf(position, plan), best: 0 };
}

/** The likeliest of the fair player's plans that keeps the win, or in Golf the best score. Failing all, the solver's. */
export function* winningCourse(
  position: Position,
  unseen: readonly Card[],
  plans: readonly (readonly Move[])[],
): Inquiry<Course | "lost" | "unknown"> {
  const { verdict, par } = yield { position, line: false };
  if (verdict !== "winnable" && par === undefined) return verdict === "unknown" ? "unknown" : "lost";
  const courseOf = (moves: readonly Move[]): Course => {
    const route = untilShown(routeOf(position, moves), unseen);
    const peek = route.find(({ move }, index) => !sameMove(move, plans[0]?.[index] ?? move));
    return { route, peek: plans.length > 0 ? peek : route[0], best: par ?? 0 };
  };
  for (const plan of plans.slice(0, MOST_PLANS_TRIED)) {
    const after = yield { position: positionAfter(position, plan), line: false };
    if (par === undefined ? after.verdict === "winnable" : after.par === par) return courseOf(plan);
  }
  const { moves } = yield { position, line: true };
  // A line that reaches par may stop before the stock does.
  if (moves.length === 0 && par !== undefined && legalMoves(position).includes("draw"))
    return courseOf(["draw"]);
  return moves.length > 0 ? courseOf(moves) : "unknown";
}

/** The table's usual safe moves, unless the course means to take a card back: that could lead round in a circle. */
function followersOf(line: Line, move: Move, rest: Route, autoPlay: AutoPlay): Move[] {
  const made = extend(line, move, "hint");
  const usual = automaticMoves(endOf(made), heldCards(made), atMostSafe(autoPlay));
  if (isWon(positionAfter(endOf(made), usual)) || !rest.some(isTakeBack)) return usual;
  const unplanned = usual.findIndex((follower, index) => follower !== rest[index]?.move);
  return unplanned < 0 ? usual : usual.slice(0, unplanned);
}

/** The hint at the end of a line, if that lies on the course. */
export function hintAlong(course: Course, line: Line, autoPlay: AutoPlay): Hinted | undefined {
  const { route, peek, best } = course;
  const key = positionKey(endOf(line));
  const count = route.findLastIndex(({ from }) => positionKey(from) === key);
  const leg = route[count];
  if (!leg) return undefined;
  const followers = followersOf(line, leg.move, route.slice(count + 1), autoPlay);
  const { goal, from, to } = stagesAlong(route).find((stage) => stage.to > count) as Stage;
  const plays = route.slice(from, to).filter(({ move }) => move !== "draw");
  return {
    kind: "move",
    move: leg.move,
    followers,
    reason: isWon(positionAfter(arrival(leg), followers))
      ? "wins the game"
      : purposeInView(route.slice(count)),
    goal,
    // The goal of a single move would only say it twice.
    opensStage: count === from && plays.length > 1,
    hasPeeked: leg === peek,
    best,
  };
}
