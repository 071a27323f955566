import { hasEnded, isBegun } from "../../attempt/history.ts";
import { OpenhandError } from "../../error.ts";
import { type Address, parseAddress, type Wanted } from "../address.ts";
import { showDialog } from "../dialog-state.ts";
import { today } from "../format.ts";
import { isResumable } from "../resuming.ts";
import { loadAttempt, loadAttemptsAt, loadLatest, type Replayed, startPosition } from "../storage/loading.ts";
import { dealAttempt, freshAttempt, leaveFor, offerWayBack, takeUp } from "./attempts.ts";
import { dealOfDay, nextDeal } from "./deals.ts";
import { loadExtras } from "./later.ts";
import { GAME, reviewing } from "./page.ts";
import { session } from "./session.ts";

async function wantedBy({ start, daily }: Address): Promise<Wanted | undefined> {
  if (daily !== undefined) return dealOfDay(daily);
  return start === undefined ? undefined : { start, origin: { kind: "link" } };
}

/** The attempt under way at that start, or else a fresh one. A daily deal counts only if begun as one. */
export async function attemptAt({ start, origin }: Wanted): Promise<Replayed> {
  const position = await startPosition(GAME, start);
  const underWay = (await loadAttemptsAt(GAME, start)).find(
    ({ attempt, history }) =>
      !hasEnded(history) &&
      (origin.kind !== "daily" || (attempt.origin.kind === "daily" && attempt.origin.date === origin.date)),
  );
  return underWay ?? freshAttempt(start, origin, position);
}

async function usualAttempt(): Promise<Replayed> {
  const latest = session.value ?? (await loadLatest(GAME));
  if (!latest) return dealAttempt(nextDeal());
  const { origin } = latest.attempt;
  const isStale = hasEnded(latest.history) || (origin.kind === "daily" && origin.date !== today());
  return isResumable(latest) || !isStale ? latest : dealAttempt(nextDeal());
}

/** The attempt that the address or this history entry names, if this browser has it. */
async function namedAttempt(address: Address): Promise<Replayed | undefined> {
  const id: unknown = address.attempt ?? history.state?.attempt;
  if (typeof id !== "string") return undefined;
  const named = session.value?.attempt.id === id ? session.value : await loadAttempt(id);
  return named?.attempt.game === GAME ? named : undefined;
}

async function follow(address: Address): Promise<void> {
  const named = await namedAttempt(address);
  const wanted = await wantedBy(address);
  if (address.isReview) {
    reviewing.value = await (await loadExtras()).subjectOf(address, wanted, named);
  } else if (named) {
    takeUp(named);
    if (!isBegun(named.history)) offerWayBack();
  } else if (wanted) {
    leaveFor(await attemptAt(wanted), session.value ? undefined : await loadLatest(GAME));
  } else {
    takeUp(await usualAttempt());
  }
}

/** Shows what the address asks for. A bad one is explained, over the game that was under way. */
export async function route(): Promise<void> {
  try {
    await follow(parseAddress(location));
  } catch (error) {
    if (!(error instanceof OpenhandError)) throw error;
    takeUp(await usualAttempt());
    showDialog({ name: "bad-address", text: error.message });
  }
}
