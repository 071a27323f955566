import * as v from "valibot";
import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { isFromNewerVersion } from "../../attempt/stored.ts";
import { OpenhandError } from "../../error.ts";
import { summarize } from "../../stats/summary.ts";
import { pacer } from "../pacer.ts";
import { withDatabase } from "./database.ts";
import { storageTrouble } from "./health.ts";
import { replayRecord } from "./loading.ts";
import { validSettings } from "./preferences.ts";
import { putAttempts, readable, type Saved } from "./saving.ts";
import { changeSettings, chosenSettings } from "./settings.ts";

const LARGEST_FILE = 50 * 2 ** 20;

/** See docs/stored-data.md. */
const backupFile = v.object({
  format: v.literal("openhand"),
  version: v.literal(FORMAT_VERSION),
  settings: v.unknown(),
  attempts: v.array(v.unknown()),
});

const refused = (reason: string) => new OpenhandError(`${reason} Nothing was changed.`);

export async function exportAll(): Promise<Blob> {
  const stores = await withDatabase((database) =>
    Promise.all([database.getAll("attempts"), database.getAll("set-aside")]),
  );
  if (!stores) throw new OpenhandError("Your games could not be read from this browser's storage.");
  const [records, setAside] = stores;
  const file = {
    format: "openhand",
    version: FORMAT_VERSION,
    exportedAt: new Date().toISOString(),
    settings: chosenSettings(),
    attempts: records.filter(readable),
    unread: [...records.filter((record) => !readable(record)), ...setAside],
  };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

async function readBackup(file: Blob) {
  if (file.size > LARGEST_FILE) throw refused("That file is over the limit of 50 MB.");
  const data: unknown = await new Response(file).json().catch(() => undefined);
  if (v.is(backupFile, data)) return data;
  const isNewer = isFromNewerVersion(data) && v.is(v.pick(backupFile, ["format"]), data);
  throw refused(
    isNewer
      ? "That file comes from a newer version of Openhand."
      : "That file is not an Openhand export, or it is damaged.",
  );
}

/** Checks the whole file before it stores any of it. Gives how many attempts were new or had gone further. */
export async function importAll(file: Blob, onProgress: (done: number) => void): Promise<number> {
  const backup = await readBackup(file);
  const batch: Saved[] = [];
  const breathe = pacer();
  for (const [index, record] of backup.attempts.entries()) {
    const { attempt, history } = await replayRecord(record).catch((error: unknown) => {
      throw error instanceof OpenhandError ? refused(`Game ${index + 1} in that file is damaged.`) : error;
    });
    batch.push({ attempt, summary: summarize(attempt, history) });
    onProgress(index / backup.attempts.length);
    await breathe();
  }
  const receipts = await putAttempts(batch);
  if (!receipts) throw refused(storageTrouble.value ?? "The games could not be stored.");
  changeSettings({ ...validSettings(backup.settings), ...chosenSettings() });
  return receipts.filter(({ isNews }) => isNews).length;
}
