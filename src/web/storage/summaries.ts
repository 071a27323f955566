import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { isFromLaterRelease, upToDate } from "../../attempt/stored.ts";
import type { GameId } from "../../games/position.ts";
import { resultOf, type Summary } from "../../stats/summary.ts";
import { pacer } from "../base/tasks.ts";
import { type AttemptStore, cached, rangeOf } from "./attempts.ts";
import type { CachedResult, Database } from "./database.ts";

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

/** Of one game or of all. Only attempts that have changed since they were summed up are replayed. */
export async function loadSummaries(store: AttemptStore, game?: GameId): Promise<Summaries> {
  const [{ records, isWhole }, results] = await Promise.all([
    store.select(
      (reading) => {
        const attempts = reading.objectStore("attempts");
        return game ? attempts.index("seen").getAll(rangeOf(game)) : attempts.getAll();
      },
      (entry) => !game || entry.game === game,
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
    if (result?.version !== FORMAT_VERSION || result.logLength !== stored?.log.length) {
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
