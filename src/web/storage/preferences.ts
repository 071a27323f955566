import * as v from "valibot";
import { GRADES } from "../../attempt/attempt.ts";
import { AUTO_PLAY_MODES } from "../../attempt/autoplay.ts";

export const SETTINGS_KEY = "openhand:settings";

const FIELDS = {
  theme: v.picklist(["system", "light", "dark"]),
  felt: v.picklist(["green", "blue", "red", "slate"]),
  fourColour: v.boolean(),
  largeIndex: v.boolean(),
  leftHanded: v.boolean(),
  autoPlay: v.picklist(AUTO_PLAY_MODES),
  speed: v.picklist(["slow", "normal", "fast", "off"]),
  sounds: v.boolean(),
  hideClock: v.boolean(),
  stockFaceDown: v.boolean(),
  singleKeys: v.boolean(),
  warnOfLoss: v.boolean(),
  grade: v.picklist([...GRADES, "any"]),
  /** The last deal taken from each game's grade, by `game/grade`. */
  lastDealt: v.record(v.string(), v.number()),
};

export type Preferences = { readonly [name in keyof typeof FIELDS]: v.InferOutput<(typeof FIELDS)[name]> };

export const DEFAULT_SETTINGS: Preferences = {
  theme: "system",
  felt: "green",
  fourColour: false,
  largeIndex: false,
  leftHanded: false,
  autoPlay: "safe",
  speed: "normal",
  sounds: false,
  hideClock: false,
  stockFaceDown: false,
  singleKeys: true,
  warnOfLoss: false,
  grade: "easy",
  lastDealt: {},
};

/** The settings that can be read out of stored data. One bad value spoils no other. */
export function validSettings(data: unknown): Partial<Preferences> {
  const stored = v.is(v.record(v.string(), v.unknown()), data) ? data : {};
  const valid = Object.entries(FIELDS).filter(([name, schema]) => v.is(schema, stored[name]));
  return Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
}
