import { signal } from "@preact/signals";
import { type Action, clockOf } from "../../attempt/attempt.ts";
import { advance, hasEnded, isBegun } from "../../attempt/history.ts";
import { summarize } from "../../stats/summary.ts";
import type { Replayed } from "../storage/loading.ts";
import { saveAttempt } from "../storage/saving.ts";
import type { Arrival } from "../table/use-motion.ts";
import { reviewing } from "./page.ts";

export interface Session extends Replayed {
  readonly arrival: Arrival;
}

/** The attempt on the table. */
export const session = signal<Session | undefined>(undefined);

/** When the log's last reading of the clock was true, while the clock runs. */
let runningSince: number | undefined;

export function clockNow(): number {
  const attempt = session.peek()?.attempt;
  const sinceLogged = runningSince === undefined ? 0 : performance.now() - runningSince;
  return attempt ? clockOf(attempt) + Math.round(sinceLogged) : 0;
}

function restartClock(): void {
  const history = session.peek()?.history;
  const isAttended = document.visibilityState === "visible" && !reviewing.peek();
  runningSince =
    history && isAttended && isBegun(history) && !hasEnded(history) ? performance.now() : undefined;
}

/** Puts an attempt on the table and saves it. A link that was only opened is not worth storing. */
export function seat({ attempt: seated, history, arrival }: Session): void {
  const attempt = { ...seated, seenAt: Date.now() };
  session.value = { attempt, history, arrival };
  restartClock();
  if (isBegun(history) || attempt.origin.kind !== "link") {
    void saveAttempt({ attempt, summary: summarize(attempt, history) });
  }
}

/** Appends to the log, which is the only way that an attempt changes. */
export function record(actions: readonly Action[]): void {
  const current = session.peek();
  if (!current) return;
  const clock = clockNow();
  const events = actions.map((action) => ({ ...action, clock }));
  seat({
    attempt: { ...current.attempt, log: [...current.attempt.log, ...events] },
    history: events.reduce(advance, current.history),
    arrival: current.arrival,
  });
}

export function stopClock(): void {
  if (runningSince !== undefined) record([{ type: "pause" }]);
  runningSince = undefined;
}

export function keepTime(): void {
  const follow = () => {
    stopClock();
    restartClock();
  };
  document.addEventListener("visibilitychange", follow);
  addEventListener("pagehide", stopClock);
  addEventListener("pageshow", follow);
  reviewing.subscribe(follow);
}
