import type { GameId } from "../../games/position.ts";
import type { Database } from "./database.ts";
import { PRACTICE_JOURNAL } from "./journal.ts";
import type { LocalValues } from "./local.ts";

/**
 * Gives nothing if the database cannot be read. A game's first load has no room for `PracticeStore`,
 * so this looks at the records without checking them.
 */
export async function hasTriedLesson(
  database: Database,
  local: LocalValues,
  game: GameId,
): Promise<boolean | undefined> {
  // Read first: an entry that leaves the journal meanwhile may reach the database too late for the query.
  const unsaved = local.keys(`${PRACTICE_JOURNAL}lesson/`).map((key) => local.read(key));
  const stored = await database.transact("readonly", (reading) =>
    reading.objectStore("practice").getAll(IDBKeyRange.bound("lesson/", "lesson/\uffff")),
  );
  return stored && [...unsaved, ...stored].some((record) => Object(record).game === game);
}
