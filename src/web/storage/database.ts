import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Start } from "../../attempt/attempt.ts";
import type { Variant } from "../../games/position.ts";
import type { Result } from "../../stats/summary.ts";
import type { Proof } from "../../stats/totals.ts";
import { type Clock, within } from "../base/clock.ts";

/** Rises whenever a result gains a field, or is worked out in another way. */
export const RESULT_VERSION = 3;

/** A result holds for as long as its version does, and its log, which only grows, keeps the same length. */
export interface CachedResult extends Result {
  readonly id: string;
  readonly version: number;
  readonly logLength: number;
}

/** See docs/stored-data.md. Records are `unknown` because anything may have happened to them. */
interface Schema extends DBSchema {
  attempts: { key: string; value: unknown; indexes: { start: [Variant, Start]; seen: [Variant, number] } };
  "set-aside": { key: number; value: unknown };
  summaries: { key: string; value: CachedResult };
  proofs: { key: string; value: Proof & { readonly deal: string } };
  practice: { key: string; value: unknown };
}

const STORES = ["attempts", "set-aside", "summaries", "proofs", "practice"] as const;

type Mode = "readonly" | "readwrite";
export type Transaction<M extends Mode> = IDBPTransaction<Schema, typeof STORES, M>;

const TROUBLES = {
  blocked: "This browser is not letting Openhand store anything, so your games are not being saved.",
  full: "This browser’s storage is full, so your games are not being saved.",
  newer:
    "Your games were stored by a newer Openhand and are left untouched, so new ones are not being saved.",
  silent: "This browser’s storage is not answering, so your games are not being saved.",
} as const;

const TROUBLE_BY_ERROR: Readonly<Record<string, string>> = {
  QuotaExceededError: TROUBLES.full,
  VersionError: TROUBLES.newer,
  TimeoutError: TROUBLES.silent,
};

const PATIENCE_MS = 30_000;

/** Browsers drop connections, as Safari does after time in the background, and a new one then works. */
const TRIES = 3;

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It had ended already.
  }
}

/** The connection to IndexedDB. No job on it throws or waits for ever: it fails, and `trouble` says why. */
export class Database {
  /** Why nothing is being saved, while that is so. */
  readonly trouble = signal<string | undefined>(undefined);
  /** A read that works does not show that writing does. */
  private hasWriteFailed = false;
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly live = new Set<{ abort(): void }>();
  private awake = Promise.resolve();
  private wake: (() => void) | undefined;

  constructor(private readonly clock: Clock) {}

  /** Runs a job in one transaction, all or nothing, and gives undefined if that fails. It may be run again. */
  async transact<M extends Mode, T>(
    mode: M,
    job: (transaction: Transaction<M>) => Promise<T>,
    patience = PATIENCE_MS,
  ): Promise<T | undefined> {
    for (let failures = 0; ; ) {
      const { awake } = this;
      await awake;
      if (awake !== this.awake) continue;
      this.connection ??= this.connect();
      const { connection } = this;
      try {
        const result = await this.run(connection, mode, job, patience);
        if (mode === "readwrite") this.hasWriteFailed = false;
        if (!this.hasWriteFailed) this.trouble.value = undefined;
        return result;
      } catch (error) {
        if (awake !== this.awake) continue;
        if (connection === this.connection) this.disconnect();
        const trouble = TROUBLE_BY_ERROR[Object(error).name];
        if (!trouble && ++failures < TRIES) continue;
        this.hasWriteFailed ||= mode === "readwrite";
        this.trouble.value = trouble ?? TROUBLES.blocked;
        return undefined;
      }
    }
  }

  /**
   * For a page that is being left. WebKit freezes it with its locks held, and the next page would wait
   * on them for ever, so every transaction is aborted. The jobs run again after `resume`.
   */
  suspend(): void {
    if (this.wake) return;
    this.awake = new Promise((resolve) => {
      this.wake = resolve;
    });
    for (const transaction of this.live) abort(transaction);
    this.disconnect();
  }

  resume(): void {
    this.wake?.();
    this.wake = undefined;
  }

  private async run<M extends Mode, T>(
    connection: Promise<IDBPDatabase<Schema>>,
    mode: M,
    job: (transaction: Transaction<M>) => Promise<T>,
    patience: number,
  ): Promise<T> {
    const transaction = (await within(this.clock, PATIENCE_MS, connection)).transaction(STORES, mode);
    this.track(transaction);
    try {
      const [result] = await within(this.clock, patience, Promise.all([job(transaction), transaction.done]));
      return result;
    } catch (error) {
      abort(transaction);
      // A request fails with a bare AbortError when its transaction runs out of room.
      throw transaction.error ?? error;
    }
  }

  private track(transaction: { abort(): void; readonly done: Promise<void> }): void {
    const forget = () => this.live.delete(transaction);
    this.live.add(transaction);
    transaction.done.then(forget, forget);
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>("openhand", 2, {
      upgrade: (database, from, _to, transaction) => {
        this.track(transaction);
        database.createObjectStore("practice", { keyPath: "id" });
        if (from > 0) return;
        const attempts = database.createObjectStore("attempts", { keyPath: "id" });
        attempts.createIndex("start", ["game", "start"]);
        attempts.createIndex("seen", ["game", "seenAt"]);
        database.createObjectStore("set-aside", { autoIncrement: true });
        database.createObjectStore("summaries", { keyPath: "id" });
        database.createObjectStore("proofs", { keyPath: "deal" });
      },
      // A newer release in another tab wants to upgrade the database.
      blocking: () => this.disconnect(),
    });
  }

  private disconnect(): void {
    this.connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.connection = undefined;
  }
}
