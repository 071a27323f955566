import { isFromLaterRelease, upToDate } from "../../attempt/stored.ts";
import type { Variant } from "../../games/position.ts";
import { resultOf, type Summary } from "../../stats/summary.ts";
import { pacer } from "../base/tasks.ts";
import { type AttemptStore, cached, rangeOf } from "./attempts.ts";
import type { CachedResult, Database } from "./database.ts";
import { RESULT_VERSION } from "./database.ts";

export interface Summaries {
  readonly summaries: readonly Summary[];
  /** How many records a later release wrote. */
  readonly newer: number;
  /** False if the database could not be read, so that there may be more. */
  readonly isWhole: boolean;
}

async function cacheResults(database: Database, results: readonly CachedResult[]): Promise<void> {
  if (results.length === 0) return;
  await database.transact("readwrite", async (writing) => {
    await Promise.all(results.map((result) => writing.objectStore("summaries").put(result)));
  });
}

/** Of some games, or with none named of all. Only attempts that have changed since they were summed up are replayed. */
export async function loadSummaries(store: AttemptStore, ...games: Variant[]): Promise<Summaries> {
  const [{ records, isWhole }, results] = await Promise.all([
    store.select(
      async (reading) => {
        const attempts = reading.objectStore("attempts");
        if (games.length === 0) return attempts.getAll();
        return (await Promise.all(games.map((game) => attempts.index("seen").getAll(rangeOf(game))))).flat();
      },
      (entry) => games.length === 0 || games.includes(entry.game),
    ),
    store.database.transact("readonly", (reading) => reading.objectStore("summaries").getAll()),
  ]);
  const cache = new Map(results?.map((result) => [result.id, result]));
  const summaries: Summary[] = [];
  const rebuilt: CachedResult[] = [];
  const breathe = pacer();
  for (const record of records) {
    const stored = upToDate(record);
    let result = stored && cache.get(stored.id);
    if (result?.version !== RESULT_VERSION || result.logLength !== stored?.log.length) {
      const replayed = await store.open(record);
      result = stored && replayed && cached(stored, resultOf(replayed));
      if (result) rebuilt.push(result);
      await breathe();
    }
    if (stored && result) summaries.push({ ...stored, ...result, seenAt: store.credibleSeenAt(stored) });
  }
  void cacheResults(store.database, rebuilt);
  return { summaries, newer: records.filter(isFromLaterRelease).length, isWhole };
}
