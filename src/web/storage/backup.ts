import * as v from "valibot";
import { type Attempt, FORMAT_VERSION } from "../../attempt/attempt.ts";
import { haveSamePlays } from "../../attempt/merge.ts";
import { isFromLaterRelease, isFromNewerVersion, upToDate } from "../../attempt/stored.ts";
import { OpenhandError } from "../../error.ts";
import { resultOf } from "../../stats/summary.ts";
import type { Clock } from "../base/clock.ts";
import { pacer } from "../base/tasks.ts";
import type { AttemptStore, Incoming } from "./attempts.ts";
import type { PracticeStore } from "./practice.ts";
import { isLaterPractice, type PracticeRecord } from "./practice-record.ts";
import { validSettings } from "./preferences.ts";
import type { Settings } from "./settings.ts";
import { loadSummaries } from "./summaries.ts";

const MEGABYTE = 2 ** 20;
const LARGEST_FILE = 200 * MEGABYTE;

/** A slow phone stores a hundred thousand games in less. */
const IMPORT_PATIENCE_MS = 15 * 60_000;

/** See docs/stored-data.md. */
const backupFile = v.object({
  format: v.literal("openhand"),
  version: v.pipe(v.number(), v.minValue(1), v.maxValue(FORMAT_VERSION)),
  settings: v.unknown(),
  attempts: v.array(v.unknown()),
  practice: v.optional(v.array(v.unknown()), []),
  unread: v.optional(v.array(v.unknown()), []),
});

const refused = (reason: string) => new OpenhandError(`${reason} Nothing was changed.`);

/** In order, as few groups as keep each one's JSON within so many bytes. */
function grouped(records: readonly unknown[], room: number): unknown[][] {
  const groups: unknown[][] = [[]];
  const encoder = new TextEncoder();
  let used = 0;
  for (const record of records) {
    const size = encoder.encode(JSON.stringify(record)).length + 1;
    if (used > 0 && used + size > room) {
      groups.push([]);
      used = 0;
    }
    groups.at(-1)?.push(record);
    used += size;
  }
  return groups;
}

export interface Imported {
  /** Games with a move that were new here, or had gone further. */
  readonly games: number;
  /** Lessons, puzzles and mistakes that were new here, or had another go. */
  readonly exercises: number;
  /** Records from a later release, which stay in the file. */
  readonly newer: number;
}

/** Export and import. Whatever the one writes, the other reads. */
export class Backup {
  constructor(
    private readonly store: AttemptStore,
    private readonly practice: PracticeStore,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly largestFile = LARGEST_FILE,
  ) {}

  /** One file, or several if one would be too large to import. `isWhole` is false if the database gave nothing. */
  async export(): Promise<{ files: Blob[]; isWhole: boolean }> {
    // Only a replay shows that a log is damaged, and import would refuse the file for it.
    const sound = new Set<unknown>((await loadSummaries(this.store)).summaries.map(({ id }) => id));
    const { records, isWhole } = await this.store.select(
      (reading) => reading.objectStore("attempts").getAll(),
      () => true,
    );
    if (!isWhole && records.length === 0)
      throw new OpenhandError("Your games could not be read from this browser’s storage.");
    const practice = new Set(await this.practice.everything());
    const setAside = await this.store.database.transact("readonly", (reading) =>
      reading.objectStore("set-aside").getAll(),
    );
    const current = new Map(
      records.map((record) => [record, sound.has(Object(record).id) && upToDate(record)]),
    );
    const attempts = new Set<unknown>([...current.values()].filter(Boolean));
    const unread = [...records.filter((record) => !current.get(record)), ...(setAside ?? [])];
    const heading = {
      format: "openhand",
      version: FORMAT_VERSION,
      exportedAt: new Date(this.clock.now()).toISOString(),
      settings: this.settings.chosen(),
    };
    const fileOf = (group: readonly unknown[]) => {
      const lists = {
        attempts: group.filter((record) => attempts.has(record)),
        practice: group.filter((record) => practice.has(record)),
        unread: group.filter((record) => !attempts.has(record) && !practice.has(record)),
      };
      return new Blob([JSON.stringify({ ...heading, ...lists })], { type: "application/json" });
    };
    return {
      files: grouped([...attempts, ...practice, ...unread], this.largestFile - fileOf([]).size).map(fileOf),
      isWhole,
    };
  }

  /** Checks the whole file before it stores any of it. Progress runs from 0 to 1. */
  async import(file: Blob, onProgress?: (done: number) => void): Promise<Imported> {
    const { attempts, practice, unread, settings } = await this.read(file);
    const batch: Incoming[] = [];
    const breathe = pacer();
    // What the release that wrote the file could not read, this one may.
    const records = [...attempts, ...unread];
    for (const [index, record] of records.entries()) {
      const replayed = await this.store.replay(record);
      if (replayed) batch.push({ attempt: this.inThePast(replayed.attempt), result: resultOf(replayed) });
      else if (index < attempts.length && !isFromLaterRelease(record))
        throw refused(`Game ${index + 1} in that file is damaged.`);
      onProgress?.(index / records.length);
      await breathe();
    }
    const practised = await this.checkPractice(practice);
    await this.store.recover();
    const { database } = this.store;
    const stored = await database.transact(
      "readwrite",
      async (writing) => ({
        receipts: await this.store.putEach(writing, batch),
        exercises: await this.practice.putAll(writing, practised),
      }),
      IMPORT_PATIENCE_MS,
    );
    if (!stored) throw refused(database.trouble.value ?? "The games could not be stored.");
    this.settings.change({ ...validSettings(settings), ...this.settings.chosen() });
    const news = stored.receipts.filter(
      ({ attempt, before }, index) =>
        batch[index]?.result?.stage !== "untouched" && !(before && haveSamePlays(before, attempt)),
    );
    const newer = records.filter(isFromLaterRelease).length + practice.filter(isLaterPractice).length;
    return { games: news.length, exercises: stored.exercises, newer };
  }

  private async checkPractice(records: readonly unknown[]): Promise<PracticeRecord[]> {
    const sound: PracticeRecord[] = [];
    const breathe = pacer();
    for (const [index, data] of records.entries()) {
      const record = await this.practice.check(data);
      if (record) sound.push(record);
      else if (!isLaterPractice(data))
        throw refused(`Record of practice ${index + 1} in that file is damaged.`);
      await breathe();
    }
    return sound;
  }

  /** A time still to come would put every game played until then before this one. */
  private inThePast(attempt: Attempt): Attempt {
    const now = this.clock.now();
    return {
      ...attempt,
      begunAt: Math.min(attempt.begunAt, now),
      settledAt: Math.min(attempt.settledAt, now),
      seenAt: this.store.credibleSeenAt(attempt),
    };
  }

  private async read(file: Blob) {
    if (file.size > this.largestFile)
      throw refused(`That file is over the limit of ${this.largestFile / MEGABYTE} MB.`);
    const data: unknown = await new Response(file).json().catch(() => undefined);
    const backup = v.safeParse(backupFile, data);
    if (backup.success) return backup.output;
    const isNewer = isFromNewerVersion(data) && v.is(v.pick(backupFile, ["format"]), data);
    throw refused(
      isNewer
        ? "That file comes from a newer version of Openhand."
        : "That file is not an Openhand export, or it is damaged.",
    );
  }
}
