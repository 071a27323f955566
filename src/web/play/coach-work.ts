import { computed } from "@preact/signals";
import type { Aid } from "../../attempt/attempt.ts";
import { record, session } from "./session.ts";

/** How long the solver gets for a position that the player is waiting on, and for any other. */
export const ASKED_SECONDS = 10;
export const UNASKED_SECONDS = 3;

/** Changes when another attempt takes the table. */
export const currentStart = computed(() => session.value?.history.line.start);

/** Aborted by every change of position, which cancels the solver's work on the old one. */
let work = new AbortController();

/** A second question replaces the first. */
export function startWork(): AbortSignal {
  work.abort();
  work = new AbortController();
  return work.signal;
}

export function logAid(aid: Aid): void {
  const last = session.value?.attempt.log.findLast((event) => event.type === "aid");
  if (last?.aid !== aid) record([{ type: "aid", aid }]);
}
