import { batch } from "@preact/signals";
import type { Origin, Start } from "../../attempt/attempt.ts";
import { automaticActions, hasEnded, historyOf, isBegun } from "../../attempt/history.ts";
import { merge } from "../../attempt/merge.ts";
import type { Position } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import { dealUrl } from "../address.ts";
import { dealLabel } from "../format.ts";
import { announce, clearNotes, passNote } from "../notes.ts";
import { loadAttempt, type Replayed } from "../storage/loading.ts";
import { settings } from "../storage/settings.ts";
import type { Arrival } from "../table/use-motion.ts";
import { type ChosenDeal, newId, nextDeal } from "./deals.ts";
import { GAME, loadExtras, reviewing } from "./page.ts";
import { seat, session, stopClock } from "./session.ts";
import { shownHint } from "./turns.ts";

export function freshAttempt(start: Start, origin: Origin, position: Position): Replayed {
  const opening = automaticActions({ start: position, steps: [] }, settings.value.autoPlay);
  const log = opening.map((action) => ({ ...action, clock: 0 }));
  const now = Date.now();
  const attempt = { id: newId(), game: GAME, start, origin, createdAt: now, seenAt: now, log };
  return { attempt, history: historyOf(position, log) };
}

/** Puts an attempt on the table and in the address. The id in the history entry lets a reload find it again. */
export function takeUp(next: Replayed): void {
  const arrival: Arrival = { by: isBegun(next.history) ? "return" : "deal" };
  stopClock();
  batch(() => {
    reviewing.value = undefined;
    shownHint.value = undefined;
    clearNotes();
    seat({ ...next, arrival });
  });
  history.replaceState({ attempt: next.attempt.id }, "", dealUrl(next.attempt));
}

/** Changing deals asks no question; a note offers the way back instead. */
export function leaveFor(next: Replayed, last?: Replayed): void {
  stopClock();
  const left = last ?? session.value;
  takeUp(next);
  announce(`${dealLabel(next.attempt)}.`);
  if (!left || left.attempt.id === next.attempt.id || !isBegun(left.history) || hasEnded(left.history))
    return;
  passNote("Your last game is kept.", [
    { label: "Go back", run: () => leaveFor(left) },
    { label: "Review", run: () => void loadExtras().then(({ openReview }) => openReview(left)) },
  ]);
}

export function dealAttempt({ start, origin }: ChosenDeal): Replayed {
  return freshAttempt(start, origin, dealPosition(GAME, start));
}

export function newDeal(): void {
  leaveFor(dealAttempt(nextDeal()));
}

export function restart(): void {
  if (!session.value) return;
  const { attempt, history } = session.value;
  leaveFor(freshAttempt(attempt.start, attempt.origin, history.line.start));
}

/** Another tab may have played this attempt on while this one was hidden. */
export async function catchUp(): Promise<void> {
  const before = session.value;
  const stored = before && (await loadAttempt(before.attempt.id));
  if (!stored || session.value?.history !== before.history || reviewing.value) return;
  const outcome = merge(before.attempt, stored.attempt);
  if (outcome.kind === "merged" && outcome.attempt.log === stored.attempt.log) takeUp(stored);
}
