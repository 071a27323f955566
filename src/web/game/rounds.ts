import type { Variant } from "../../games/position.ts";
import { type Hole, holeDeal, holesOf, nextHole } from "../../stats/round.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import { loadSummaries } from "../storage/summaries.ts";
import type { Wanted } from "./dealer.ts";

/** A hole that has been dealt keeps its deal. */
export function dealOfHole(game: Variant, { origin, attempt }: Hole): Wanted {
  return { game, start: attempt?.start ?? holeDeal(origin), origin };
}

export function firstHole(game: Variant, round: string): Wanted {
  return dealOfHole(game, holesOf([], round)[0] as Hole);
}

/** The first hole of a round that has no score yet, unless the round is complete. */
export async function findHole(
  store: AttemptStore,
  game: Variant,
  round: string,
): Promise<Wanted | undefined> {
  const hole = nextHole(holesOf((await loadSummaries(store, game)).summaries, round));
  return hole && dealOfHole(game, hole);
}
