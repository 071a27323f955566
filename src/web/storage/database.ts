import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Start } from "../../attempt/attempt.ts";
import type { GameId } from "../../games/position.ts";
import type { Summary } from "../../stats/summary.ts";
import type { Proof } from "../../stats/totals.ts";
import { reportTrouble } from "./health.ts";

/** A summary holds for as long as its log, which only grows, keeps the same length. */
export interface CachedSummary extends Summary {
  readonly logLength: number;
}

/** See docs/stored-data.md. Records are `unknown` because anything may have happened to them. */
export interface Schema extends DBSchema {
  attempts: { key: string; value: unknown; indexes: { start: [GameId, Start]; seen: [GameId, number] } };
  "set-aside": { key: number; value: unknown };
  summaries: { key: string; value: CachedSummary };
  proofs: { key: string; value: Proof & { readonly deal: string } };
}

export type Database = IDBPDatabase<Schema>;

/** Some browsers never answer a request to open, and the table must not wait for ever. */
const PATIENCE_MS = 4000;

let opening: Promise<Database> | undefined;

function forget(): void {
  opening = undefined;
}

async function open(): Promise<Database> {
  const opened = openDB<Schema>("openhand", 1, {
    upgrade(database) {
      const attempts = database.createObjectStore("attempts", { keyPath: "id" });
      attempts.createIndex("start", ["game", "start"]);
      attempts.createIndex("seen", ["game", "seenAt"]);
      database.createObjectStore("set-aside", { autoIncrement: true });
      database.createObjectStore("summaries", { keyPath: "id" });
      database.createObjectStore("proofs", { keyPath: "deal" });
    },
    // A newer release in another tab wants to upgrade the database.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  const silence = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("No answer")));
  return Promise.race([opened, silence]);
}

/** Runs a job on the database. If storage fails, that is reported and the result is undefined. */
export async function withDatabase<T>(job: (database: Database) => Promise<T>): Promise<T | undefined> {
  try {
    opening ??= open();
    return await job(await opening);
  } catch (error) {
    forget();
    reportTrouble(error);
    return undefined;
  }
}
