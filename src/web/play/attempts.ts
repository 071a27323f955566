import { batch } from "@preact/signals";
import type { Origin, Start } from "../../attempt/attempt.ts";
import { atMostSafe } from "../../attempt/autoplay.ts";
import { automaticActions, historyOf, isBegun } from "../../attempt/history.ts";
import { merge } from "../../attempt/merge.ts";
import type { Position } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import { dealLabel } from "../format.ts";
import { isTableInView } from "../keyboard.ts";
import { announce, clearNotes, passNote } from "../notes.ts";
import { isResumable } from "../resuming.ts";
import { storageTrouble } from "../storage/health.ts";
import { loadAttempt, type Replayed } from "../storage/loading.ts";
import { settings } from "../storage/settings.ts";
import type { Arrival } from "../table/use-motion.ts";
import { type ChosenDeal, newId, nextDeal, shuffledDeal } from "./deals.ts";
import { loadExtras } from "./later.ts";
import { GAME, reviewing } from "./page.ts";
import { seat, session, stopClock } from "./session.ts";
import { shownHint } from "./turns.ts";

export function freshAttempt(start: Start, origin: Origin, position: Position): Replayed {
  const opening = automaticActions({ start: position, steps: [] }, atMostSafe(settings.value.autoPlay));
  const log = opening.map((action) => ({ ...action, clock: 0 }));
  const now = Date.now();
  const attempt = { id: newId(), game: GAME, start, origin, createdAt: now, seenAt: now, log };
  return { attempt, history: historyOf(position, log) };
}

export function takeUp(next: Replayed): void {
  const arrival: Arrival = { by: isBegun(next.history) ? "return" : "deal" };
  stopClock();
  batch(() => {
    reviewing.value = undefined;
    shownHint.value = undefined;
    clearNotes();
    seat({ ...next, arrival });
  });
}

/** Takes up an attempt that the player has just asked for, where it can be seen. */
function present(next: Replayed): void {
  takeUp(next);
  if (!isTableInView()) scrollTo(0, 0);
  announce(`${dealLabel(next.attempt)}.`);
}

/** The game that the player walked away from, until a move is made in another. */
let leftBehind: Replayed | undefined;

export function offerWayBack(): void {
  const left = leftBehind;
  if (!left || left.attempt.id === session.value?.attempt.id) return;
  const withLatest = (use: (latest: Replayed) => unknown) => () =>
    void loadAttempt(left.attempt.id).then((stored) => use(storageTrouble.value ? left : (stored ?? left)));
  passNote("Your last game is kept.", [
    { label: "Go back", run: withLatest(leaveFor) },
    { label: "Review", run: withLatest(async (latest) => (await loadExtras()).openReview(latest)) },
  ]);
}

/** Changing deals asks no question; a note offers the way back instead. */
export function leaveFor(next: Replayed, last?: Replayed): void {
  stopClock();
  const left = last ?? session.value;
  if (left && isResumable(left)) leftBehind = left;
  else if (left && isBegun(left.history)) leftBehind = undefined;
  present(next);
  offerWayBack();
}

/** Going on with a round leaves nothing behind. */
export function playHole(origin: Origin): void {
  leftBehind = undefined;
  present(dealAttempt(shuffledDeal(origin)));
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

/** Another tab may have played this attempt on while the player was away from this one. */
export async function catchUp(): Promise<void> {
  const before = session.value;
  const stored = before && (await loadAttempt(before.attempt.id));
  if (!stored || session.value?.history !== before.history || reviewing.value) return;
  const outcome = merge(before.attempt, stored.attempt);
  if (outcome.kind === "merged" && outcome.attempt.log === stored.attempt.log) takeUp(stored);
}
