import { effect, signal } from "@preact/signals";
import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { isFromNewerVersion } from "../../attempt/stored.ts";
import { local } from "./local.ts";
import { DEFAULT_SETTINGS, SETTINGS_KEY, type Settings, validSettings } from "./preferences.ts";

const PACES = { slow: 1.8, normal: 1, fast: 0.6, off: 0 } as const;

/** Only what the player has changed is stored, so that an import can fill in the rest. */
export const chosenSettings = () => validSettings(local.read(SETTINGS_KEY));

export const settings = signal<Settings>({ ...DEFAULT_SETTINGS, ...chosenSettings() });

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  if (isFromNewerVersion(local.read(SETTINGS_KEY))) return;
  local.write(SETTINGS_KEY, { version: FORMAT_VERSION, ...chosenSettings(), ...change });
}

/** What to multiply an animation's duration by. */
export function animationPace(): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : PACES[settings.peek().speed];
}

addEventListener("storage", ({ key }) => {
  if (key === SETTINGS_KEY) settings.value = { ...settings.value, ...chosenSettings() };
});

effect(() => {
  const { theme, felt, fourColour, leftHanded } = settings.value;
  Object.assign(document.documentElement.dataset, { theme, felt, fourColour, leftHanded });
});
