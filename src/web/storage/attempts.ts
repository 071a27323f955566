import { signal } from "@preact/signals";
import type { Attempt, Start } from "../../attempt/attempt.ts";
import { historyOf } from "../../attempt/history.ts";
import { forkId, merge, mergeInto } from "../../attempt/merge.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { fromStored, isFromLaterRelease, type StoredAttempt, toStored } from "../../attempt/stored.ts";
import { OpenhandError } from "../../error.ts";
import type { Position, Variant } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import type { BoardReading } from "../../notation/read-board.ts";
import type { Result } from "../../stats/summary.ts";
import type { Clock } from "../base/clock.ts";
import type { CachedResult, Database, Transaction } from "./database.ts";
import { RESULT_VERSION } from "./database.ts";
import type { Journal } from "./journal.ts";

/** Few attempts start from a board, so a page may fetch its reader only for them. */
export type LoadBoardReader = () => Promise<{ readBoard(game: Variant, text: string): BoardReading }>;

export interface Incoming {
  readonly attempt: Attempt;
  /** Saves statistics a replay. An import has made one already. */
  readonly result?: Result;
}

interface Receipt {
  /** As it is now stored: merged with the copy that was there, or under the id of a fork. */
  readonly attempt: Attempt;
  /** The copy that was there. */
  readonly before: Attempt | undefined;
}

/** Two devices' clocks may differ by this much without either being wrong. */
const SKEW_MS = 60_000;

/** The store's key path guarantees an id, whatever else is wrong with a record. */
const idOf = (record: unknown) => (record as { id: string }).id;

/** A game's part of the index `seen`. */
export const rangeOf = (game: Variant) => IDBKeyRange.bound([game], [game, Infinity]);

export function cached({ id, log }: StoredAttempt, result: Result): CachedResult {
  return { ...result, id, version: RESULT_VERSION, logLength: log.length };
}

/** Every attempt that this browser has: the database's, with the journal's laid over them. */
export class AttemptStore {
  /** How many damaged records this page has set aside. */
  readonly setAsideCount = signal(0);

  constructor(
    readonly database: Database,
    private readonly journal: Journal,
    private readonly clock: Clock,
    private readonly loadBoardReader: LoadBoardReader,
  ) {}

  async startPosition(game: Variant, start: Start): Promise<Position> {
    if (typeof start === "number") return dealPosition(game, start);
    return (await this.loadBoardReader()).readBoard(game, start).position;
  }

  /** Keeps an attempt without touching the database, for a page that may be frozen at any moment. */
  jot(attempt: Attempt): void {
    this.journal.add(attempt);
  }

  /** Gives the attempt as it is now kept, which another tab's copy may have changed. */
  async save(played: Attempt): Promise<Attempt> {
    const attempt = this.journal.add(played);
    const [receipt] = (await this.putAll([{ attempt }])) ?? [];
    if (!receipt) return attempt;
    this.journal.remove(attempt);
    await this.recover();
    return receipt.attempt;
  }

  /** Finishes the saves that a closed tab or a full database left half done. */
  async recover(): Promise<void> {
    const entries = this.journal.entries();
    if (entries.length === 0 || !(await this.putAll(entries.map((attempt) => ({ attempt }))))) return;
    for (const attempt of entries) this.journal.remove(attempt);
  }

  /** Merges attempts into the database, all or none. */
  private putAll(batch: readonly Incoming[]): Promise<Receipt[] | undefined> {
    return this.database.transact("readwrite", (writing) => this.putEach(writing, batch));
  }

  async putEach(writing: Transaction<"readwrite">, batch: readonly Incoming[]): Promise<Receipt[]> {
    const receipts: Receipt[] = [];
    for (const incoming of batch) receipts.push(await this.put(writing, incoming));
    return receipts;
  }

  async load(id: string): Promise<Replayed | undefined> {
    const unsaved = this.journal.entries().find((entry) => entry.id === id);
    const record = await this.database.transact("readonly", (reading) =>
      reading.objectStore("attempts").get(id),
    );
    const stored = fromStored(record);
    if (!unsaved) return record === undefined ? undefined : this.open(record);
    // If the two have parted, the journal's is the one that was played last.
    return this.open(toStored(mergeInto(new Map(stored && [[id, stored]]), unsaved)));
  }

  /** The attempt at any of these games that was last on the table. */
  async latest(...games: Variant[]): Promise<Replayed | undefined> {
    for (const passed = new Set<string>(); ; ) {
      const unsaved = this.journal
        .entries()
        .filter((entry) => games.includes(entry.game) && !passed.has(entry.id));
      const stored = await this.database.transact("readonly", (reading) =>
        Promise.all(games.map((game) => this.lastSeen(reading, game, passed))),
      );
      const [last] = [...unsaved, ...(stored ?? []).flat()].sort(this.lastSeenFirst);
      if (!last) return undefined;
      const replayed = await this.load(last.id);
      if (replayed) return replayed;
      passed.add(last.id);
    }
  }

  /** Of a game's stored attempts that pass a test, the one seen longest ago. */
  async first(game: Variant, passes: (replayed: Replayed) => boolean): Promise<Replayed | undefined> {
    const ids = await this.database.transact("readonly", (reading) =>
      reading.objectStore("attempts").index("seen").getAllKeys(rangeOf(game)),
    );
    for (const id of ids ?? []) {
      const replayed = await this.load(id);
      if (replayed && passes(replayed)) return replayed;
    }
    return undefined;
  }

  /** Every attempt at one start, the last seen first. */
  async at(game: Variant, start: Start): Promise<Replayed[]> {
    const { records } = await this.select(
      (reading) => reading.objectStore("attempts").index("start").getAll([game, start]),
      (entry) => entry.game === game && entry.start === start,
    );
    const opened = await Promise.all(records.map((record) => this.open(record)));
    return opened.flatMap((each) => each ?? []).sort((a, b) => this.lastSeenFirst(a.attempt, b.attempt));
  }

  /** The records that a query finds, merged with the journal's entries that belong among them. */
  async select(
    query: (reading: Transaction<"readonly">) => Promise<unknown[]>,
    belongs: (entry: Attempt) => boolean,
  ) {
    // Read first: an entry that leaves the journal meanwhile may reach the database too late for the query.
    const unsaved = this.journal.entries().filter(belongs);
    const found = await this.database.transact("readonly", query);
    const records = new Map(found?.map((record) => [idOf(record), record]));
    const isRelated = (id: string) => unsaved.some((entry) => id.startsWith(entry.id));
    const related = [...records].flatMap(([id, record]) => (isRelated(id) && fromStored(record)) || []);
    const copies = new Map(related.map((attempt) => [attempt.id, attempt]));
    for (const entry of unsaved) mergeInto(copies, entry);
    for (const [id, attempt] of copies) records.set(id, toStored(attempt));
    return { records: [...records.values()], isWhole: found !== undefined };
  }

  /** Gives nothing if the record is misshapen, or is no legal game. */
  async replay(record: unknown): Promise<Replayed | undefined> {
    const attempt = fromStored(record);
    try {
      return (
        attempt && {
          attempt,
          history: historyOf(await this.startPosition(attempt.game, attempt.start), attempt.log),
        }
      );
    } catch (error) {
      if (error instanceof OpenhandError) return undefined;
      throw error;
    }
  }

  /** A damaged record is set aside, and one from a later release is passed over. */
  async open(record: unknown): Promise<Replayed | undefined> {
    if (isFromLaterRelease(record)) return undefined;
    const replayed = await this.replay(record);
    if (!replayed) await this.database.transact("readwrite", (writing) => this.setAside(writing, record));
    return replayed;
  }

  private async setAside(writing: Transaction<"readwrite">, record: unknown): Promise<void> {
    const attempts = writing.objectStore("attempts");
    // Another reader may have been here first.
    if ((await attempts.count(idOf(record))) === 0) return;
    await Promise.all([writing.objectStore("set-aside").add(record), attempts.delete(idOf(record))]);
    this.setAsideCount.value++;
  }

  private async put(writing: Transaction<"readwrite">, { attempt, result }: Incoming): Promise<Receipt> {
    const record = await writing.objectStore("attempts").get(attempt.id);
    const putAs = (id: string) => this.put(writing, { attempt: { ...attempt, id }, result });
    if (isFromLaterRelease(record)) return putAs(forkId(attempt.id));
    const before = fromStored(record);
    if (record !== undefined && !before) await this.setAside(writing, record);
    const outcome = before && merge({ ...before, seenAt: this.credibleSeenAt(before) }, attempt);
    if (outcome?.kind === "forked") return putAs(outcome.id);

    const merged = outcome?.attempt ?? attempt;
    const next = toStored(merged);
    const summaries = writing.objectStore("summaries");
    await writing.objectStore("attempts").put(next);
    if (result && next.log === toStored(attempt).log) await summaries.put(cached(next, result));
    else if (!before || next.log !== toStored(before).log) await summaries.delete(next.id);
    return { attempt: merged, before };
  }

  /** A time in the future comes from a clock that was wrong, and says nothing of what was played last. */
  credibleSeenAt({ seenAt }: Pick<Attempt, "seenAt">): number {
    return seenAt > this.clock.now() + SKEW_MS ? 0 : seenAt;
  }

  readonly lastSeenFirst = (a: Pick<Attempt, "seenAt">, b: Pick<Attempt, "seenAt">): number =>
    this.credibleSeenAt(b) - this.credibleSeenAt(a);

  /** The ids seen last, down to the first whose time can be believed. */
  private async lastSeen(reading: Transaction<"readonly">, game: Variant, passed: ReadonlySet<string>) {
    const index = reading.objectStore("attempts").index("seen");
    const found: Pick<Attempt, "id" | "seenAt">[] = [];
    let cursor = await index.openKeyCursor(rangeOf(game), "prev");
    for (; cursor; cursor = await cursor.continue()) {
      const seen = { id: cursor.primaryKey, seenAt: cursor.key[1] };
      if (passed.has(seen.id)) continue;
      found.push(seen);
      if (this.credibleSeenAt(seen) === seen.seenAt) break;
    }
    return found;
  }
}

export function describeSetAside(count: number): string {
  return `${count === 1 ? "A damaged game was" : `${count} damaged games were`} set aside. The rest are safe.`;
}
