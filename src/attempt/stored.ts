import * as v from "valibot";
import { isDealNumber } from "../cards/shuffle.ts";
import { OpenhandError } from "../error.ts";
import { VARIANTS } from "../games/registry.ts";
import { type Attempt, FORMAT_VERSION, GRADES } from "./attempt.ts";
import { parseLog, writeLog } from "./log-text.ts";

const LAST_INSTANT = 8.64e15;
const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_INSTANT));

const ORIGINS = {
  grade: v.object({ kind: v.literal("grade"), grade: v.picklist(GRADES) }),
  daily: v.object({ kind: v.literal("daily"), date: v.pipe(v.string(), v.isoDate()) }),
  round: v.object({ kind: v.literal("round"), round: v.string(), hole: v.number() }),
  winnable: v.object({ kind: v.literal("winnable") }),
  shuffle: v.object({ kind: v.literal("shuffle") }),
  link: v.object({ kind: v.literal("link") }),
};

const storedAttempt = v.object({
  version: v.literal(FORMAT_VERSION),
  id: v.string(),
  game: v.picklist(VARIANTS),
  start: v.union([v.pipe(v.number(), v.check(isDealNumber)), v.string()]),
  origin: v.union(Object.values(ORIGINS)),
  createdAt: instant,
  begunAt: instant,
  settledAt: instant,
  seenAt: instant,
  log: v.string(),
});

/** An attempt at rest, in the browser or in an export. See docs/stored-data.md. */
export type StoredAttempt = v.InferOutput<typeof storedAttempt>;

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (data: unknown): Fields => Object(data);

/** The step from each earlier format to the next. Frozen: each must read all that its version ever wrote. */
const MIGRATIONS = new Map<unknown, (record: Fields) => Fields>([
  // Version 1 stopped moving `seenAt` when a game ended, so for a result it is the time of that.
  [1, (record) => ({ ...record, version: 2, begunAt: record.createdAt, settledAt: record.seenAt })],
]);

function migrated(record: Fields): Fields {
  const step = MIGRATIONS.get(record.version);
  return step ? migrated(step(record)) : record;
}

/** Whether a later release wrote this data, in which case it is to be left as it is. */
export function isFromNewerVersion(data: unknown): boolean {
  const { version } = fieldsOf(data);
  return typeof version === "number" && version > FORMAT_VERSION;
}

/** As above, or by naming a game, an origin or a grade that this release lacks: those come without a new format. */
export function isFromLaterRelease(record: unknown): boolean {
  const { id, log, game, origin } = fieldsOf(record);
  const { kind, grade } = fieldsOf(origin);
  const isNew = (name: unknown, known: readonly string[]) =>
    typeof name === "string" && !known.includes(name);
  const namesNews = isNew(game, VARIANTS) || isNew(kind, Object.keys(ORIGINS)) || isNew(grade, GRADES);
  return isFromNewerVersion(record) || (typeof id === "string" && typeof log === "string" && namesNews);
}

/** Brings a record up to today's format, or gives nothing. Only a replay shows whether its log is a legal game. */
export function upToDate(record: unknown): StoredAttempt | undefined {
  const result = v.safeParse(storedAttempt, migrated(fieldsOf(record)));
  return result.success ? result.output : undefined;
}

export function toStored(attempt: Attempt): StoredAttempt {
  return { version: FORMAT_VERSION, ...attempt, log: writeLog(attempt.log) };
}

/** Gives nothing for a record that is damaged, or from a later release. */
export function fromStored(record: unknown): Attempt | undefined {
  const stored = upToDate(record);
  if (!stored) return undefined;
  const { version: _version, log, ...rest } = stored;
  try {
    return { ...rest, log: parseLog(log) };
  } catch (error) {
    if (error instanceof OpenhandError) return undefined;
    throw error;
  }
}
