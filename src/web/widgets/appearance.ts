import { effect } from "@preact/signals";
import type { Settings } from "../storage/settings.ts";

const PACES = { slow: 1.8, normal: 1, fast: 0.6, off: 0 } as const;

/** What to multiply an animation's duration by. */
export function animationPace(settings: Settings): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : PACES[settings.value.speed];
}

/** Keeps the style sheets told of the player's choices. */
export function applyAppearance(settings: Settings): void {
  effect(() => {
    const { theme, felt, back, fourColour, leftHanded } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, felt, back, fourColour, leftHanded });
  });
}
