import type { Attempt, LogEvent } from "./attempt.ts";
import { writeAction } from "./log-text.ts";

export type Merge =
  | { readonly kind: "merged"; readonly attempt: Attempt }
  /** The player went on differently in each copy, so the newcomer needs an id of its own. */
  | { readonly kind: "forked"; readonly id: string };

const FORK_MARK = "~";

/** Shared by an attempt and all its forks. */
export const rootId = (id: string) => id.split(FORK_MARK)[0] as string;

export const forkId = (id: string, name = "") => `${id}${FORK_MARK}${name}`;

/** Whether an event changes the game, unlike an aid or a pause. */
const isPlay = ({ type }: LogEvent) => type !== "aid" && type !== "pause";

const isPlayers = (play: LogEvent) => play.type !== "move" || play.by !== "auto";

/** Whether two logs lead through the same positions, whatever their clocks and aids. */
export function haveSamePlays(a: Attempt, b: Attempt): boolean {
  const textOf = ({ log }: Attempt) => log.filter(isPlay).map(writeAction).join();
  return textOf(a) === textOf(b);
}

/** Adds events to a log, less the aids that it has and the pauses that add no time. */
function appended(log: readonly LogEvent[], events: readonly LogEvent[]): LogEvent[] {
  const longer = [...log];
  for (const event of events) {
    const clock = longer.at(-1)?.clock ?? 0;
    if (event.type === "pause" && event.clock <= clock) continue;
    if (event.type === "aid" && longer.some((had) => had.type === "aid" && had.aid === event.aid)) continue;
    longer.push({ ...event, clock: Math.max(clock, event.clock) });
  }
  return longer;
}

/**
 * Joins two copies of an attempt, from two tabs or from an import, so that nothing the player did is lost.
 * Only the player's own plays can part them: a copy that differs by automatic moves gives way.
 */
export function merge(stored: Attempt, incoming: Attempt): Merge {
  const [ours, theirs] = [stored.log.filter(isPlay), incoming.log.filter(isPlay)];
  const parting = theirs.findIndex((play, at) => !ours[at] || writeAction(play) !== writeAction(ours[at]));
  const shared = parting < 0 ? theirs.length : parting;
  const [onlyOurs, onlyTheirs] = [ours.slice(shared), theirs.slice(shared)];
  if (onlyOurs.some(isPlayers) && onlyTheirs.some(isPlayers)) {
    // Named after the parting, so that the same copy always comes to the same fork.
    return { kind: "forked", id: forkId(stored.id, `${shared}.${writeAction(onlyTheirs[0] as LogEvent)}`) };
  }

  const seenAt = Math.max(stored.seenAt, incoming.seenAt);
  if (onlyOurs.length > 0 && !onlyTheirs.some(isPlayers)) {
    const aids = incoming.log.filter(({ type }) => type === "aid").map((aid) => ({ ...aid, clock: 0 }));
    return { kind: "merged", attempt: { ...stored, seenAt, log: appended(stored.log, aids) } };
  }
  const inBoth = new Set(theirs.slice(0, shared));
  const log = appended(
    stored.log.filter((event) => !onlyOurs.includes(event)),
    incoming.log.filter((event) => !inBoth.has(event)),
  );
  const { begunAt, settledAt } = onlyTheirs.some(isPlayers) ? incoming : stored;
  return { kind: "merged", attempt: { ...stored, begunAt, settledAt, seenAt, log } };
}

/** Merges an attempt into copies kept by id, forking as often as it must. Gives it as it now stands there. */
export function mergeInto(copies: Map<string, Attempt>, incoming: Attempt): Attempt {
  const stored = copies.get(incoming.id);
  const outcome = stored ? merge(stored, incoming) : ({ kind: "merged", attempt: incoming } as const);
  if (outcome.kind === "forked") return mergeInto(copies, { ...incoming, id: outcome.id });
  copies.set(incoming.id, outcome.attempt);
  return outcome.attempt;
}
