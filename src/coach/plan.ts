import type { Position } from "../games/position.ts";
import { positionKey } from "../games/referee.ts";
import { variantOf } from "../games/registry.ts";
import type { Goal } from "./goals/goal.ts";
import type { Leg } from "./route.ts";
import { stagesAlong } from "./stages.ts";

/** A leg of a plan. The legs of one stage share one goal, and no other stage has that same object. */
export interface PlannedLeg extends Leg {
  readonly goal: Goal;
}

/** The way on from one position. */
export interface Signpost {
  readonly key: string;
  readonly leg: PlannedLeg;
  readonly isMidStage: boolean;
  readonly next: Signpost | undefined;
  readonly movesLeft: number;
  /** The score at the end of the way: 0 except in Golf. */
  readonly best: number;
}

export interface Plan {
  /** One for every position on every route found so far, so that Undo lands on the plan too. */
  readonly signposts: ReadonlyMap<string, Signpost>;
  /** The stage that hints last named, from the move at which they named it. */
  readonly announced: readonly Signpost[];
}

export const NO_PLAN: Plan = { signposts: new Map(), announced: [] };

// The two Klondikes have the same piles.
const keyOf = (position: Position) => variantOf(position) + positionKey(position);

/** Once its first move is made, an announced stage is seen through, even if a shorter way has turned up. */
export function signpostAt(plan: Plan, position: Position): Signpost | undefined {
  const key = keyOf(position);
  return plan.announced.slice(1).findLast((signpost) => signpost.key === key) ?? plan.signposts.get(key);
}

/** The leg that hints gave in a position, or would have. */
export function legFrom(plan: Plan, position: Position): PlannedLeg | undefined {
  const key = keyOf(position);
  return (plan.announced.find((signpost) => signpost.key === key) ?? plan.signposts.get(key))?.leg;
}

function wayFrom(signpost: Signpost | undefined): Signpost[] {
  const way: Signpost[] = [];
  for (let at = signpost; at; at = at.next) way.push(at);
  return way;
}

export function routeFrom(signpost: Signpost | undefined): PlannedLeg[] {
  return wayFrom(signpost).map(({ leg }) => leg);
}

/** Notes that hints have reached a signpost, and may go on through the rest of its stage from `next`. */
export function announcing(plan: Plan, signpost: Signpost, next: Signpost | undefined): Plan {
  const inStage = ({ leg }: Signpost) => leg.goal === signpost.leg.goal;
  const passed = plan.announced.filter(
    (earlier) => inStage(earlier) && earlier.movesLeft > signpost.movesLeft,
  );
  return { ...plan, announced: [...passed, signpost, ...wayFrom(next).filter(inStage)] };
}

/** A route that takes the plan's way wherever that is shorter, which also cuts any loop out of it. */
function withShortCuts<L extends Leg>(plan: Plan, route: readonly L[]): readonly (L | PlannedLeg)[] {
  const ways = new Map<string, readonly (L | PlannedLeg)[]>();
  let way: readonly (L | PlannedLeg)[] = [];
  for (const leg of route.toReversed()) {
    const key = keyOf(leg.from);
    const known = ways.get(key) ?? routeFrom(plan.signposts.get(key));
    way = known.length > 0 && known.length <= way.length ? known : [leg, ...way];
    ways.set(key, way);
  }
  return way;
}

/** Each position keeps its shortest known way on. Opening legs that have the goal `underWay` stay one stage. */
export function withRoute(
  plan: Plan,
  route: readonly (Leg | PlannedLeg)[],
  best: number,
  underWay?: Goal,
): Plan {
  const way = withShortCuts(plan, route);
  const kept: PlannedLeg[] = [];
  for (const leg of way) {
    if (!("goal" in leg) || leg.goal !== underWay) break;
    kept.push(leg);
  }
  const rest = way.slice(kept.length);
  const staged = stagesAlong(rest).flatMap(({ goal, from, to }) =>
    rest.slice(from, to).map((leg) => ({ ...leg, goal })),
  );
  const signposts = new Map(plan.signposts);
  let next: Signpost | undefined;
  const legs = [...kept, ...staged];
  for (const [index, leg] of [...legs.entries()].reverse()) {
    const isMidStage = leg.goal === legs[index - 1]?.goal;
    next = { key: keyOf(leg.from), leg, isMidStage, next, movesLeft: (next?.movesLeft ?? 0) + 1, best };
    signposts.set(next.key, next);
  }
  return { ...plan, signposts };
}
