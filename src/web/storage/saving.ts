import type { IDBPTransaction } from "idb";
import type { Attempt } from "../../attempt/attempt.ts";
import { merge } from "../../attempt/merge.ts";
import { checkStored, fromStored, isFromNewerVersion, toStored } from "../../attempt/stored.ts";
import type { Summary } from "../../stats/summary.ts";
import { type Schema, withDatabase } from "./database.ts";
import { setAsideCount, storageTrouble } from "./health.ts";
import { local } from "./local.ts";

const JOURNAL = "openhand:unsaved:";
const STORES = ["attempts", "summaries", "set-aside"] as const;

type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export interface Saved {
  readonly attempt: Attempt;
  readonly summary?: Summary;
}

export function readable(record: unknown): Attempt | undefined {
  try {
    return fromStored(checkStored(record));
  } catch {
    return undefined;
  }
}

interface Receipt {
  /** Differs from the attempt's own if that id was taken by a copy that had gone another way. */
  readonly id: string;
  /** Whether it brought any new event. */
  readonly isNews: boolean;
}

/** Merges an attempt with what is stored under its id. */
async function put(writing: Writing, { attempt, summary }: Saved): Promise<Receipt> {
  const record = await writing.objectStore("attempts").get(attempt.id);
  const stored = readable(record);
  const putAs = (id: string) => put(writing, { attempt: { ...attempt, id }, summary });
  if (isFromNewerVersion(record)) return putAs(`${attempt.id}~`);
  if (record !== undefined && !stored) {
    await writing.objectStore("set-aside").add(record);
    setAsideCount.value++;
  }
  const outcome = stored && merge(stored, attempt);
  if (outcome?.kind === "forked") return putAs(outcome.id);

  const merged = outcome?.attempt ?? attempt;
  const isNews = merged.log === attempt.log;
  const next = toStored(merged);
  const writes: Promise<unknown>[] = [writing.objectStore("attempts").put(next)];
  if (summary && isNews) {
    writes.push(
      writing.objectStore("summaries").put({ ...summary, id: next.id, logLength: next.log.length }),
    );
  }
  await Promise.all(writes);
  return { id: next.id, isNews };
}

/** All or nothing. Gives undefined if storage failed. */
export function putAttempts(batch: readonly Saved[]): Promise<Receipt[] | undefined> {
  return withDatabase(async (database) => {
    const writing = database.transaction(STORES, "readwrite");
    const putEach = async () => {
      const receipts: Receipt[] = [];
      for (const saved of batch) receipts.push(await put(writing, saved));
      return receipts;
    };
    const [receipts] = await Promise.all([putEach(), writing.done]).catch((error: unknown) => {
      try {
        writing.abort();
      } catch {
        // It had aborted itself.
      }
      throw error;
    });
    storageTrouble.value = undefined;
    return receipts;
  });
}

/**
 * A closing tab may not live to see IndexedDB finish, so the attempt first goes to `localStorage`,
 * which writes at once, and stays there until the database has it. Gives the id that it is kept under.
 */
export async function saveAttempt(saved: Saved): Promise<string> {
  const key = JOURNAL + saved.attempt.id;
  const entry = toStored(saved.attempt);
  local.write(key, entry);
  const [receipt] = (await putAttempts([saved])) ?? [];
  if (receipt && JSON.stringify(local.read(key)) === JSON.stringify(entry)) local.write(key);
  return receipt?.id ?? saved.attempt.id;
}

/** Finishes the saves that a closed tab left half done. */
export async function recoverUnsaved(): Promise<void> {
  for (const key of local.keys().filter((name) => name.startsWith(JOURNAL))) {
    const attempt = readable(local.read(key));
    if (attempt) await saveAttempt({ attempt });
  }
}
