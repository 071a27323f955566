import type { Attempt } from "../../attempt/attempt.ts";
import { hasEnded } from "../../attempt/history.ts";
import { GAME_IDS, type GameId, type Variant } from "../../games/position.ts";
import { variantsOf } from "../../games/registry.ts";
import { dailyResults } from "../../stats/dailies.ts";
import { type HoleOrigin, holeToResume } from "../../stats/round.ts";
import { isWorthListing } from "../../stats/summary.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import { loadSummaries } from "../storage/summaries.ts";

/** What the player has in one game, under any house rules. */
export interface OwnGame {
  readonly id: GameId;
  /** The attempt that was last played, if it is unfinished. A deal that was only looked at since does not displace it. */
  readonly unfinished: Attempt | undefined;
  /** The next hole of a round that was left between two. */
  readonly round: (HoleOrigin & { readonly game: Variant }) | undefined;
  /** The dates whose daily deal was begun, and whether it was won. */
  readonly dailies: ReadonlyMap<string, boolean>;
  readonly seenAt: number;
}

async function loadOwnGame(store: AttemptStore, id: GameId): Promise<OwnGame | undefined> {
  const { summaries } = await loadSummaries(store, ...variantsOf(id).map(({ variant }) => variant));
  const [last] = summaries.filter(isWorthListing).sort(store.lastSeenFirst);
  if (!last) return undefined;
  const replayed = await store.load(last.id);
  const unfinished = replayed && !hasEnded(replayed.history) ? replayed.attempt : undefined;
  const hole = unfinished?.origin.kind === "round" ? undefined : holeToResume(summaries)?.origin;
  const played = summaries.find(({ origin }) => origin.kind === "round" && origin.round === hole?.round);
  const round = hole && played && { ...hole, game: played.game };
  return { id, unfinished, round, dailies: dailyResults(summaries), seenAt: last.seenAt };
}

/** The games that have been played, the latest first. One that cannot be opened just now is left out. */
export async function loadOwnGames(store: AttemptStore): Promise<OwnGame[]> {
  const loads = await Promise.allSettled(GAME_IDS.map((id) => loadOwnGame(store, id)));
  return loads.flatMap((load) => (load.status === "fulfilled" && load.value) || []).sort(store.lastSeenFirst);
}
