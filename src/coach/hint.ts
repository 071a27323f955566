import { type AutoPlay, automaticMoves } from "../attempt/autoplay.ts";
import { endOf, extend, heldCards, type Line, positionAt } from "../attempt/line.ts";
import type { Card } from "../cards/card.ts";
import { OpenhandError } from "../error.ts";
import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { isWon, legalMoves, positionAfter, score } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { findingsByPosition, settle } from "./findings.ts";
import type { Goal } from "./goals/goal.ts";
import type { Inquiry } from "./inquiry.ts";
import {
  announcing,
  legFrom,
  NO_PLAN,
  type Plan,
  routeFrom,
  type Signpost,
  signpostAt,
  withRoute,
} from "./plan.ts";
import { reasonFor } from "./reason.ts";
import {
  arrival,
  cardOf,
  isAlike,
  isSafe,
  isTakeBack,
  type Route,
  resume,
  retrace,
  routeOf,
} from "./route.ts";

export type { Plan };

export interface Hinted {
  readonly kind: "move";
  readonly move: Move;
  /** To be played after `move`, in place of ordinary automatic play. */
  readonly followers: readonly Move[];
  /** What the move achieves: "frees the Ace of clubs". */
  readonly reason: string;
  /** Of the stage that the move belongs to. */
  readonly goal: Goal;
  /** False if the player has just made the move before it in the same stage, and so knows the goal. */
  readonly opensStage: boolean;
  /** Whether it was chosen by looking at unseen cards, since the fair player's move would lose. */
  readonly hasPeeked?: boolean;
  /** Golf: the best score still possible. Elsewhere 0. */
  readonly best: number;
}

export type NoHint = { readonly kind: "lost" } | { readonly kind: "unknown" };

/** Its plan is for the next call. */
export type Advice = (Hinted & { readonly plan: Plan }) | NoHint;

/** How many moves back a player may have left the plan and still be brought back to it. */
const LONGEST_DETOUR = 100;

/** How far along the old plan a player may have gone while a shorter line was being found. */
const LONGEST_HEAD_START = 24;

/** The plan with its route less what the player has done since leaving it, if that still wins. */
function rejoin(line: Line, plan: Plan): Plan | undefined {
  if (plan.signposts.size === 0 || gameOf(line.start).family !== "building") return undefined;
  const { length } = line.steps;
  for (let count = length - 1; count >= Math.max(0, length - LONGEST_DETOUR); count--) {
    const signpost = signpostAt(plan, positionAt(line, count));
    if (!signpost) continue;
    const since = line.steps.slice(count).map((step) => step.move);
    const route = resume(routeFrom(signpost), routeOf(signpost.leg.from, since));
    return route && withRoute(plan, route, 0, signpost.leg.goal);
  }
  return undefined;
}

/** A line that reaches par may stop with cards in the stock, but the deal is not over until they are turned. */
function playedOut(start: Position, moves: readonly Move[]): Route {
  const route = routeOf(start, moves);
  let from = positionAfter(start, moves);
  while (legalMoves(from).includes("draw")) {
    route.push({ from, move: "draw" });
    from = arrival({ from, move: "draw" });
  }
  return route;
}

/**
 * The automatic moves after a hinted one. They are the table's usual safe ones wherever the plan
 * can be adapted to them, and otherwise only those that the plan makes next anyway.
 */
function followUp(plan: Plan, signpost: Signpost, held: ReadonlySet<Card>, autoPlay: AutoPlay) {
  const after = arrival(signpost.leg);
  const usual = automaticMoves(after, held, autoPlay === "off" ? "off" : "safe");
  const landing = positionAfter(after, usual);
  if (usual.length === 0 || isWon(landing)) return { followers: usual, plan };

  const rest = routeFrom(signpost.next);
  const firstManual = rest.findIndex((leg) => !usual.includes(leg.move) || !isSafe(leg));
  const planned = rest.slice(0, firstManual).map((leg) => leg.move);
  // Sending a card home early only to take it back could lead round in a circle.
  const sent = routeOf(after, usual).map(cardOf);
  const comesBack = rest.some((leg) => sent.includes(cardOf(leg)) && isTakeBack(leg));
  const adapted = planned.length < usual.length && !comesBack && retrace(landing, rest);
  if (adapted) return { followers: usual, plan: withRoute(plan, adapted, 0, signpost.leg.goal) };
  return { followers: planned, plan };
}

/** Whether the player's last move was the plan's, in the stage that has this goal. */
function isPursuing(line: Line, plan: Plan, goal: Goal): boolean {
  const count = line.steps.findLastIndex((step) => step.by !== "auto");
  const step = line.steps[count];
  if (!step) return false;
  const made = { from: positionAt(line, count), move: step.move };
  const leg = legFrom(plan, made.from);
  return leg?.goal === goal && isAlike(leg, made);
}

function adviceAt(line: Line, autoPlay: AutoPlay, known: Plan): Advice {
  const signpost = signpostAt(known, endOf(line));
  // Only a finished deal of Golf has a result and no move.
  if (!signpost) return { kind: "lost" };
  const { move, goal } = signpost.leg;
  const opensStage = !isPursuing(line, known, goal);
  if (opensStage && signpost.isMidStage && goal !== known.announced[0]?.leg.goal) {
    // The player has joined a stage halfway, where its goal may be met already. So the rest is told afresh.
    return adviceAt(line, autoPlay, withRoute(known, routeFrom(signpost), signpost.best));
  }
  const held = heldCards(extend(line, move, "hint"));
  const { followers, plan } = followUp(announcing(known, signpost, signpost.next), signpost, held, autoPlay);
  const landing = positionAfter(endOf(line), [move, ...followers]);
  // Automatic moves may have led off the announced stage, to an adapted one with the same goal.
  const next = signpostAt(plan, landing);
  const ahead = [...routeOf(arrival(signpost.leg), followers), ...routeFrom(next)];
  const reason = isWon(landing) ? "wins the game" : reasonFor(signpost.leg, ahead, goal);
  return {
    kind: "move",
    move,
    followers,
    reason,
    goal,
    opensStage,
    plan: announcing(plan, signpost, next),
    best: signpost.best,
  };
}

/** The next move of a win, or in Golf of the best score still possible. On the plan it asks nothing. */
export function* advise(line: Line, autoPlay: AutoPlay, plan: Plan = NO_PLAN): Inquiry<Advice> {
  const position = endOf(line);
  if (isWon(position)) throw new OpenhandError("The game is already won.");
  if (signpostAt(plan, position)) return adviceAt(line, autoPlay, plan);
  const rejoined = rejoin(line, plan);
  if (rejoined) return adviceAt(line, autoPlay, rejoined);

  const { verdict, moves, par } = yield { position, line: true };
  if (verdict !== "winnable" && par === undefined)
    return { kind: verdict === "unknown" ? "unknown" : "lost" };
  return adviceAt(line, autoPlay, withRoute(plan, playedOut(position, moves), par ?? 0));
}

/**
 * The plan with a shorter win from a position. A player who has gone on along the old plan meanwhile sees
 * the stage through, and then crosses to the new line if it still wins from there, and sooner.
 */
export function withShorterLine(plan: Plan | undefined, position: Position, moves: readonly Move[]): Plan {
  const old = plan ?? NO_PLAN;
  const shorter = playedOut(position, moves);
  const best = score(positionAfter(position, moves));
  const oldRoute = gameOf(position).family === "building" ? routeFrom(signpostAt(old, position)) : [];
  let merged = old;
  for (const [count, leg] of oldRoute.slice(0, LONGEST_HEAD_START).entries()) {
    if (count === 0 || leg.goal === oldRoute[count - 1]?.goal) continue;
    const crossing = resume(shorter, oldRoute.slice(0, count));
    const known = signpostAt(merged, leg.from) as Signpost;
    if (crossing && crossing.length < known.movesLeft) merged = withRoute(merged, crossing, best);
  }
  // Added last, so that where a crossing joins it, it keeps its own stages.
  return withRoute(merged, shorter, best);
}

/**
 * The step count of the last position that Undo can reach, the present one included, from which
 * a win is proved, or where the game has a par, that par.
 */
export function* lastAtBest(line: Line): Inquiry<number | undefined> {
  const turnStarts = line.steps.flatMap((step, count) => (step.by === "auto" ? [] : count));
  const counts = [...turnStarts, line.steps.length];
  const findings = counts.map((count) => positionAt(line, count)).map(findingsByPosition());
  yield* settle(findings);
  const best = gameOf(line.start).hasPar ? findings[0]?.low : 0;
  return counts[findings.findLastIndex((finding) => finding.high === best)];
}
