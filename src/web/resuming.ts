import { hasEnded, isBegun } from "../attempt/history.ts";
import { holeAfter } from "../stats/round.ts";
import type { Replayed } from "./storage/loading.ts";

/** Whether the player is in the middle of something: a game, or a round between two holes. */
export function isResumable({ attempt: { origin }, history }: Replayed): boolean {
  if (hasEnded(history)) return holeAfter(origin) !== undefined;
  return isBegun(history) || (origin.kind === "round" && origin.hole > 1);
}
