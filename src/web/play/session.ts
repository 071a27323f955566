import { signal } from "@preact/signals";
import { type Action, type Attempt, clockOf } from "../../attempt/attempt.ts";
import { advance, hasEnded, isBegun } from "../../attempt/history.ts";
import { summarize } from "../../stats/summary.ts";
import { dealUrl } from "../address.ts";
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

/** The id in the history entry lets a reload find the attempt again. */
function putInAddress(attempt: Attempt): void {
  history.replaceState({ attempt: attempt.id }, "", dealUrl(attempt));
}

/** A link that was only opened is not worth storing. */
async function save({ attempt, history }: Replayed): Promise<void> {
  if (!isBegun(history) && attempt.origin.kind === "link") return;
  const id = await saveAttempt({ attempt, summary: summarize(attempt, history) });
  const current = session.peek();
  if (id === attempt.id || current?.attempt.id !== attempt.id) return;
  // Another tab played this attempt differently, so this one goes on under the id of its own copy.
  session.value = { ...current, attempt: { ...current.attempt, id } };
  if (!reviewing.peek()) putInAddress(session.value.attempt);
}

/** Only looking at a finished game does not make it the latest. */
function publish(next: Session, isOnlyLooking: boolean): void {
  const attempt = isOnlyLooking ? next.attempt : { ...next.attempt, seenAt: Date.now() };
  session.value = { ...next, attempt };
  restartClock();
  void save(session.value);
}

/** Puts an attempt on the table and in the address. */
export function seat(next: Session): void {
  publish(next, hasEnded(next.history));
  putInAddress(next.attempt);
}

/** Appends to the log, which is the only way that an attempt changes. */
export function record(actions: readonly Action[]): void {
  const current = session.peek();
  if (!current) return;
  const next = { ...current, ...withActions(current, actions, clockNow()) };
  publish(next, hasEnded(current.history) && hasEnded(next.history));
}

function withActions({ attempt, history }: Replayed, actions: readonly Action[], clock: number): Replayed {
  const events = actions.map((action) => ({ ...action, clock }));
  return {
    attempt: { ...attempt, log: [...attempt.log, ...events] },
    history: events.reduce(advance, history),
  };
}

/** A review shows how to do better, so a later win of the same attempt is not unaided. */
export function recordReview(reviewed: Replayed): void {
  const { attempt, history } = reviewed;
  if (history.aided || history.finish?.score === 0) return;
  const aid: Action[] = [{ type: "aid", aid: "review" }];
  if (attempt.id === session.peek()?.attempt.id) record(aid);
  else void save(withActions(reviewed, aid, clockOf(attempt)));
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
