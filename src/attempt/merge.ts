import { type Attempt, clockOf, type LogEvent } from "./attempt.ts";
import { writeLog } from "./log-text.ts";

export type Merge =
  | { readonly kind: "merged"; readonly attempt: Attempt }
  /** Both copies were played on separately, so the newcomer needs an id of its own. */
  | { readonly kind: "forked"; readonly id: string };

/** Pauses are left out: two tabs that only looked at one attempt have not parted ways. */
function deeds(log: readonly LogEvent[]): string[] {
  return log.filter((event) => event.type !== "pause").map((event) => writeLog([event]));
}

/** Joins two copies of an attempt, from two tabs or from an import, so that neither loses an event. */
export function merge(stored: Attempt, incoming: Attempt): Merge {
  const ours = deeds(stored.log);
  const theirs = deeds(incoming.log);
  const parting = theirs.findIndex((deed, index) => index < ours.length && deed !== ours[index]);
  // Named after the parting, so that the same copy always comes to the same fork.
  if (parting >= 0) return { kind: "forked", id: `${stored.id}~${parting}.${theirs[parting]}` };

  const lead = theirs.length - ours.length || clockOf(incoming) - clockOf(stored);
  const seenAt = Math.max(stored.seenAt, incoming.seenAt);
  return { kind: "merged", attempt: { ...stored, seenAt, log: lead > 0 ? incoming.log : stored.log } };
}
