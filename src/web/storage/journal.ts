import type { Attempt } from "../../attempt/attempt.ts";
import { mergeInto } from "../../attempt/merge.ts";
import { fromStored, toStored } from "../../attempt/stored.ts";
import type { LocalValues } from "./local.ts";

const PREFIX = "openhand:unsaved:";

/** Where records of practice wait in the same way. */
export const PRACTICE_JOURNAL = "openhand:unsaved-practice:";

const textOf = (attempt: Attempt | undefined) => attempt && JSON.stringify(toStored(attempt));

/**
 * Attempts on their way to the database. A closing tab may not live to see IndexedDB finish, and
 * IndexedDB may be full, so each is first written here, at once, and stays until the database has it.
 */
export class Journal {
  constructor(private readonly local: LocalValues) {}

  entries(): Attempt[] {
    return this.local.keys(PREFIX).flatMap((key) => fromStored(this.local.read(key)) ?? []);
  }

  /** Gives the attempt as it is kept, merged with any copy that another tab has left here. */
  add(attempt: Attempt): Attempt {
    const kept = mergeInto(new Map(this.entries().map((entry) => [entry.id, entry])), attempt);
    this.local.write(PREFIX + kept.id, toStored(kept));
    return kept;
  }

  /** Leaves an entry that has changed since. */
  remove(attempt: Attempt): void {
    const key = PREFIX + attempt.id;
    if (textOf(fromStored(this.local.read(key))) === textOf(attempt)) this.local.remove(key);
  }
}
