import type { Prospect } from "../../solver/fair/player.ts";

/** A chance is an estimate, and is shown no finer than this many points. */
const STEP = 5;

/** "about 35%", "under 5%". */
export function aboutChance(chance: number): string {
  const percent = STEP * Math.round((100 * chance) / STEP);
  if (percent === 0) return `under ${STEP}%`;
  return percent === 100 ? `over ${100 - STEP}%` : `about ${percent}%`;
}

/** "about 4½". */
export function aboutCards(left: number): string {
  const halves = Math.round(2 * left);
  return `about ${halves === 1 ? "" : halves >> 1}${halves % 2 === 1 ? "½" : ""}`;
}

/** "Chance to win: about 35%." */
export function describeProspect({ chance, left }: Prospect, hasPar: boolean): string {
  return hasPar
    ? `Cards to expect left: ${aboutCards(left)}. Chance to clear: ${aboutChance(chance)}.`
    : `Chance to win: ${aboutChance(chance)}.`;
}

/** What a move did: "Your chance fell from about 45% to about 20%." */
export function describeFall(before: Prospect, after: Prospect, hasPar: boolean): string {
  const [hadLeft, left] = [before, after].map((prospect) => aboutCards(prospect.left));
  const [hadChance, chance] = [before, after].map((prospect) => aboutChance(prospect.chance));
  const fall = `chance fell from ${hadChance} to ${chance}.`;
  if (!hasPar || hadLeft === left) return `Your ${fall}`;
  return `The cards to expect left rose from ${hadLeft} to ${left}${hadChance === chance ? "." : `, and your ${fall}`}`;
}
