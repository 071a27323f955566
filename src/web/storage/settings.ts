import { signal } from "@preact/signals";
import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { isFromNewerVersion } from "../../attempt/stored.ts";
import type { LocalValues } from "./local.ts";
import { DEFAULT_SETTINGS, type Preferences, SETTINGS_KEY, validSettings } from "./preferences.ts";

/** The player's preferences. Only what was changed is stored, so that an import can fill in the rest. */
export class Settings {
  private readonly current = signal<Preferences>(DEFAULT_SETTINGS);

  constructor(private readonly local: LocalValues) {
    this.reread();
  }

  get value(): Preferences {
    return this.current.value;
  }

  chosen(): Partial<Preferences> {
    return validSettings(this.local.read(SETTINGS_KEY));
  }

  change(change: Partial<Preferences>): void {
    if (!isFromNewerVersion(this.local.read(SETTINGS_KEY))) {
      this.local.write(SETTINGS_KEY, { version: FORMAT_VERSION, ...this.chosen(), ...change });
    }
    this.current.value = { ...this.current.peek(), ...change };
  }

  /** For when another tab may have changed them. */
  reread(): void {
    this.current.value = { ...this.current.peek(), ...this.chosen() };
  }
}
