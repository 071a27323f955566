import { HOLES } from "../../attempt/attempt.ts";
import { hasEnded, isBegun } from "../../attempt/history.ts";
import type { Replayed } from "../../attempt/replayed.ts";

/** Whether the player is in the middle of something: a game, a board of their own, or a round between two holes. */
export function isResumable({ attempt: { start, origin }, history }: Replayed): boolean {
  if (hasEnded(history)) return origin.kind === "round" && origin.hole < HOLES;
  return isBegun(history) || typeof start === "string" || (origin.kind === "round" && origin.hole > 1);
}
