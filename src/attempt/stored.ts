import * as v from "valibot";
import { isDealNumber } from "../cards/shuffle.ts";
import { OpenhandError } from "../error.ts";
import { GAME_IDS } from "../games/position.ts";
import { type Attempt, FORMAT_VERSION, GRADES } from "./attempt.ts";
import { parseLog, writeLog } from "./log-text.ts";

const LAST_INSTANT = 8.64e15;
const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_INSTANT));

const storedAttempt = v.object({
  version: v.literal(FORMAT_VERSION),
  id: v.string(),
  game: v.picklist(GAME_IDS),
  start: v.union([v.pipe(v.number(), v.check(isDealNumber)), v.string()]),
  origin: v.union([
    v.object({ kind: v.literal("grade"), grade: v.picklist(GRADES) }),
    v.object({ kind: v.literal("daily"), date: v.pipe(v.string(), v.isoDate()) }),
    v.object({ kind: v.literal("round"), round: v.string(), hole: v.number() }),
    v.object({ kind: v.literal("shuffle") }),
    v.object({ kind: v.literal("link") }),
  ]),
  createdAt: instant,
  seenAt: instant,
  log: v.string(),
});

/** An attempt at rest, in the browser or in an export. See docs/stored-data.md. */
export type StoredAttempt = v.InferOutput<typeof storedAttempt>;

/** Whether a later release wrote this data, in which case it is to be left as it is. */
export function isFromNewerVersion(data: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.minValue(FORMAT_VERSION + 1)) }), data);
}

/** Checks the shape alone: whether the log is a legal game shows only when it is replayed. */
export function checkStored(data: unknown): StoredAttempt {
  const result = v.safeParse(storedAttempt, data);
  if (!result.success) throw new OpenhandError("This is not a saved game.");
  return result.output;
}

export function toStored(attempt: Attempt): StoredAttempt {
  return { version: FORMAT_VERSION, ...attempt, log: writeLog(attempt.log) };
}

export function fromStored({ version: _version, log, ...rest }: StoredAttempt): Attempt {
  return { ...rest, log: parseLog(log) };
}
