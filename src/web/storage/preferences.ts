import * as v from "valibot";
import { GRADES } from "../../attempt/attempt.ts";
import { AUTO_PLAY_MODES } from "../../attempt/autoplay.ts";

export const SETTINGS_KEY = "openhand:settings";

const GRADE_CHOICE = v.picklist([...GRADES, "any"]);
export type GradeChoice = v.InferOutput<typeof GRADE_CHOICE>;

export const BACKS = ["lattice", "sunrise", "waves", "stars"] as const;

const FIELDS = {
  theme: v.picklist(["system", "light", "dark"]),
  felt: v.picklist(["green", "blue", "red", "slate"]),
  back: v.picklist(BACKS),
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
  noPeeking: v.boolean(),
  showPoints: v.boolean(),
  /** Whether Klondike's points are Vegas's, under the rules that suit those. */
  vegas: v.boolean(),
  /** The variant that the player chose, by game id. */
  variants: v.record(v.string(), v.string()),
  /** Format 1 had one choice for every game. It holds wherever `grades` has none. */
  grade: GRADE_CHOICE,
  /** The grade that the player chose, by variant. */
  grades: v.record(v.string(), GRADE_CHOICE),
  /** The last deal taken from each game's grade, by `game/grade`. */
  lastDealt: v.record(v.string(), v.number()),
};

type Fields = { readonly [name in keyof typeof FIELDS]: v.InferOutput<(typeof FIELDS)[name]> };
export type Preferences = Omit<Fields, "grade"> & Partial<Fields>;

export const DEFAULT_SETTINGS: Preferences = {
  theme: "system",
  felt: "green",
  back: "lattice",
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
  noPeeking: false,
  showPoints: false,
  vegas: false,
  variants: {},
  grades: {},
  lastDealt: {},
};

/** The settings that can be read out of stored data. One bad value spoils no other. */
export function validSettings(data: unknown): Partial<Preferences> {
  const stored = v.is(v.record(v.string(), v.unknown()), data) ? data : {};
  const valid = Object.entries(FIELDS).filter(([name, schema]) => v.is(schema, stored[name]));
  return Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
}
