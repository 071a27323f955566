import { checkStored, isFromNewerVersion } from "../../attempt/stored.ts";
import type { GameId } from "../../games/position.ts";
import { type Summary, summarize } from "../../stats/summary.ts";
import { pacer } from "../pacer.ts";
import { type CachedSummary, withDatabase } from "./database.ts";
import { openRecord } from "./loading.ts";

export interface Summaries {
  readonly summaries: readonly Summary[];
  /** How many records a newer version wrote. */
  readonly newer: number;
}

function fromCache(record: unknown, cache: ReadonlyMap<string, CachedSummary>): Summary | undefined {
  try {
    const { id, log, seenAt } = checkStored(record);
    const cached = cache.get(id);
    return cached?.logLength === log.length ? { ...cached, seenAt } : undefined;
  } catch {
    return undefined;
  }
}

/** Of one game or of all. Only attempts that have changed since they were summed up are replayed. */
export async function loadSummaries(game?: GameId): Promise<Summaries> {
  const loaded = await withDatabase(async (database) => {
    const [records, cached] = await Promise.all([
      game
        ? database.getAllFromIndex("attempts", "seen", IDBKeyRange.bound([game], [game, Infinity]))
        : database.getAll("attempts"),
      database.getAll("summaries"),
    ]);
    const cache = new Map(cached.map((summary) => [summary.id, summary]));
    const summaries: Summary[] = [];
    const rebuilt: CachedSummary[] = [];
    const breathe = pacer();
    for (const record of records) {
      const known = fromCache(record, cache);
      if (known) {
        summaries.push(known);
        continue;
      }
      const replayed = await openRecord(database, record);
      if (replayed) {
        rebuilt.push({
          ...summarize(replayed.attempt, replayed.history),
          logLength: checkStored(record).log.length,
        });
      }
      await breathe();
    }
    void cacheSummaries(rebuilt);
    return { summaries: [...summaries, ...rebuilt], newer: records.filter(isFromNewerVersion).length };
  });
  return loaded ?? { summaries: [], newer: 0 };
}

function cacheSummaries(summaries: readonly CachedSummary[]): Promise<unknown> {
  return withDatabase((database) => {
    const writing = database.transaction("summaries", "readwrite");
    return Promise.all([...summaries.map((summary) => writing.store.put(summary)), writing.done]);
  });
}
