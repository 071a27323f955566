import type { Attempt, Start } from "../../attempt/attempt.ts";
import { type History, historyOf } from "../../attempt/history.ts";
import { checkStored, fromStored, isFromNewerVersion } from "../../attempt/stored.ts";
import { OpenhandError } from "../../error.ts";
import type { GameId, Position } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import { type Database, withDatabase } from "./database.ts";
import { setAsideCount } from "./health.ts";

export interface Replayed {
  readonly attempt: Attempt;
  readonly history: History;
}

/** Few attempts start from a board, so its reader is fetched only for them. */
export async function startPosition(game: GameId, start: Start): Promise<Position> {
  if (typeof start === "number") return dealPosition(game, start);
  const { readBoard } = await import("../../notation/read-board.ts");
  return readBoard(game, start).position;
}

/** Throws an OpenhandError if the record is damaged. */
export async function replayRecord(record: unknown): Promise<Replayed> {
  const attempt = fromStored(checkStored(record));
  return { attempt, history: historyOf(await startPosition(attempt.game, attempt.start), attempt.log) };
}

async function setAside(database: Database, record: unknown): Promise<void> {
  const moving = database.transaction(["attempts", "set-aside"], "readwrite");
  // The store's key path guarantees an id, whatever else is wrong.
  const { id } = record as { id: string };
  await Promise.all([
    moving.objectStore("set-aside").add(record),
    moving.objectStore("attempts").delete(id),
    moving.done,
  ]);
  setAsideCount.value++;
}

/** A damaged record is set aside, and one from a newer version is passed over. */
export async function openRecord(database: Database, record: unknown): Promise<Replayed | undefined> {
  if (record === undefined || isFromNewerVersion(record)) return undefined;
  try {
    return await replayRecord(record);
  } catch (error) {
    if (!(error instanceof OpenhandError)) throw error;
    await setAside(database, record);
    return undefined;
  }
}

export function loadAttempt(id: string): Promise<Replayed | undefined> {
  return withDatabase(async (database) => openRecord(database, await database.get("attempts", id)));
}

/** The attempt at a game that was last on the table. */
export function loadLatest(game: GameId): Promise<Replayed | undefined> {
  return withDatabase(async (database) => {
    for (let before = Infinity; ; ) {
      const range = IDBKeyRange.bound([game], [game, before], false, true);
      const cursor = await database.transaction("attempts").store.index("seen").openCursor(range, "prev");
      if (!cursor) return undefined;
      before = cursor.key[1];
      const replayed = await openRecord(database, cursor.value);
      if (replayed) return replayed;
    }
  });
}

/** Every attempt at one start, the last seen first. */
export async function loadAttemptsAt(game: GameId, start: Start): Promise<Replayed[]> {
  const found = await withDatabase(async (database) => {
    const records = await database.getAllFromIndex("attempts", "start", [game, start]);
    return Promise.all(records.map((record) => openRecord(database, record)));
  });
  return (found ?? [])
    .flatMap((replayed) => replayed ?? [])
    .sort((a, b) => b.attempt.seenAt - a.attempt.seenAt);
}
