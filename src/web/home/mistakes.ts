import { describeWaiting, waitingMistakes } from "../progress/mistakes.ts";
import type { PracticeStore } from "../storage/practice.ts";

/** Says on the link to the player's mistakes how many are waiting. Its words have room already, so nothing moves. */
export async function updateMistakes(practice: PracticeStore, now: number): Promise<void> {
  const { length } = waitingMistakes(await practice.load("mistake"), now);
  const link = document.querySelector("[data-mistakes]") as HTMLElement;
  link.dataset.mistakes = String(length);
  (link.querySelector(".count") as HTMLElement).textContent = length > 0 ? `${describeWaiting(length)}.` : "";
}
