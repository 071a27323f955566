import { signal } from "@preact/signals";
import { historyOf } from "../../attempt/history.ts";
import { endOf, type Line } from "../../attempt/line.ts";
import { parseLog } from "../../attempt/log-text.ts";
import { OpenhandError } from "../../error.ts";
import { isMove, type Move } from "../../games/move.ts";
import { refusal } from "../../games/referee.ts";
import { pacer } from "../base/tasks.ts";
import type { AttemptStore } from "./attempts.ts";
import type { Transaction } from "./database.ts";
import { PRACTICE_JOURNAL as JOURNAL } from "./journal.ts";
import type { LocalValues } from "./local.ts";
import {
  isLaterPractice,
  type Kind,
  mergePractice,
  type PracticeRecord,
  practiceId,
  type RecordOf,
  readPractice,
} from "./practice-record.ts";

const idOf = (record: unknown) => (record as { id: string }).id;

/** Every lesson, puzzle and mistake that this browser has a record of: the database's, and its journal's. */
export class PracticeStore {
  /** How many damaged records this page has set aside. */
  readonly setAsideCount = signal(0);

  constructor(
    private readonly attempts: AttemptStore,
    private readonly local: LocalValues,
  ) {}

  /** Merges a record with the one that is kept. It is in the journal at once, and stays until the database has it. */
  async add(record: PracticeRecord): Promise<void> {
    const key = JOURNAL + record.id;
    this.local.write(key, mergePractice(readPractice(this.local.read(key)), record));
    await this.recover();
  }

  /** With times that can be believed: one from a clock that was ahead counts as long ago. */
  async load<K extends Kind>(kind: K): Promise<RecordOf<K>[]> {
    const { records } = await this.select(practiceId(kind, ""));
    const credible = (seenAt: number) => this.attempts.credibleSeenAt({ seenAt });
    return records.map((record) => ({
      ...record,
      ...(record.kind === "mistake" && { madeAt: credible(record.madeAt) }),
      marks: record.marks.map((mark) => ({ ...mark, at: credible(mark.at) })).sort((a, b) => a.at - b.at),
    })) as RecordOf<K>[];
  }

  /** As they are stored, for an export: the sound ones, and a later release's. */
  async everything(): Promise<unknown[]> {
    const { records, later } = await this.select("");
    const sound: unknown[] = [];
    const breathe = pacer();
    for (const record of records) {
      if (await this.check(record)) sound.push(record);
      else await this.discard(record);
      await breathe();
    }
    return [...sound, ...later];
  }

  /** Gives nothing if the record is misshapen, or is of a mistake that was no legal move. */
  async check(data: unknown): Promise<PracticeRecord | undefined> {
    const record = readPractice(data);
    return record?.kind !== "mistake" || (await this.replay(record)) ? record : undefined;
  }

  /** The line that led to a mistake, and the move. Gives nothing if they are no legal game. */
  async replay({ game, start, after, move }: RecordOf<"mistake">): Promise<[Line, Move] | undefined> {
    try {
      const { line } = historyOf(await this.attempts.startPosition(game, start), parseLog(after));
      return isMove(move) && !refusal(endOf(line), move) ? [line, move] : undefined;
    } catch (error) {
      if (error instanceof OpenhandError) return undefined;
      throw error;
    }
  }

  /** Sets aside a record that proved damaged. */
  async discard(record: unknown): Promise<void> {
    this.local.remove(JOURNAL + idOf(record));
    await this.attempts.database.transact("readwrite", (writing) =>
      this.setAside(writing, idOf(record), () => true),
    );
  }

  /** Merges records into the database, and gives how many of them brought something new. */
  async putAll(writing: Transaction<"readwrite">, records: readonly PracticeRecord[]): Promise<number> {
    let news = 0;
    for (const record of records) {
      const stored = await writing.objectStore("practice").get(record.id);
      if (isLaterPractice(stored)) continue;
      const before = readPractice(stored);
      if (!before) await this.setAside(writing, record.id);
      const merged = mergePractice(before, record);
      if (merged.marks.length === before?.marks.length) continue;
      await writing.objectStore("practice").put(merged);
      news++;
    }
    return news;
  }

  private unsaved(prefix = ""): PracticeRecord[] {
    return this.local.keys(JOURNAL + prefix).flatMap((key) => readPractice(this.local.read(key)) ?? []);
  }

  /** Finishes the saves that a closed tab or a full database left half done. */
  private async recover(): Promise<void> {
    const entries = this.unsaved();
    if (entries.length === 0) return;
    const { database } = this.attempts;
    if ((await database.transact("readwrite", (writing) => this.putAll(writing, entries))) === undefined)
      return;
    for (const { id, marks } of entries) {
      // Another go may have been added meanwhile.
      if (readPractice(this.local.read(JOURNAL + id))?.marks.length === marks.length)
        this.local.remove(JOURNAL + id);
    }
  }

  private async select(prefix: string) {
    // Read first: an entry that leaves the journal meanwhile may reach the database too late for the query.
    const unsaved = this.unsaved(prefix);
    const found = await this.attempts.database.transact("readonly", (reading) =>
      reading.objectStore("practice").getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
    );
    const records = new Map<string, PracticeRecord>();
    const later: unknown[] = [];
    for (const data of found ?? []) {
      const record = readPractice(data);
      if (record) records.set(record.id, record);
      else if (isLaterPractice(data)) later.push(data);
      else
        await this.attempts.database.transact("readwrite", (writing) => this.setAside(writing, idOf(data)));
    }
    for (const entry of unsaved) records.set(entry.id, mergePractice(records.get(entry.id), entry));
    await this.recover();
    return { records: [...records.values()], later };
  }

  private async setAside(
    writing: Transaction<"readwrite">,
    id: string,
    isDamaged = (data: unknown) => !readPractice(data),
  ): Promise<void> {
    const practice = writing.objectStore("practice");
    const record = await practice.get(id);
    // Another reader may have been here first.
    if (record === undefined || !isDamaged(record)) return;
    await Promise.all([writing.objectStore("set-aside").add(record), practice.delete(id)]);
    this.setAsideCount.value++;
  }
}

export function describeDamagedPractice(count: number): string {
  const records =
    count === 1 ? "A damaged record of practice was" : `${count} damaged records of practice were`;
  return `${records} set aside. The rest are safe.`;
}
