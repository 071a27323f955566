import type { BuildingRules } from "./building/rules.ts";
import { type OptionName, span } from "./game.ts";
import type { PairingRules } from "./pairing/family.ts";
import type { GameId } from "./position.ts";
import type { RunRules } from "./run/family.ts";
import type { SpiderRules } from "./spider/family.ts";

/** One value of an option. */
export interface Choice {
  readonly value: string;
  /** How a game's name tells it from the usual value, which needs no label. */
  readonly label?: string;
  readonly rules?: Partial<BuildingRules & RunRules & PairingRules & SpiderRules>;
  /** The id of the game with this value, if it has one of its own, which then spells it. */
  readonly id?: GameId;
}

export interface Option {
  readonly name: OptionName;
  /** The usual value first. */
  readonly choices: readonly [Choice, ...Choice[]];
  /** An option that must keep its usual value for this one to have another. */
  readonly excludes?: OptionName;
}

const passes = (count: number): Choice => ({
  value: `${count}`,
  label: count === 1 ? "1 pass" : `${count} passes`,
  rules: { redeals: count - 1 },
});

const cells = (count: number): Choice => ({
  value: `${count}`,
  label: count === 1 ? "1 cell" : `${count} cells`,
  rules: { cells: count },
});

const suits = (count: 2 | 4): Choice => ({
  value: `${count}`,
  label: `${count} suits`,
  rules: { suits: count },
});

/** Each game's options, in the alphabetical order that a variant spells them in. */
export const HOUSE_RULES: { readonly [id in GameId]?: readonly Option[] } = {
  freecell: [
    {
      name: "build",
      choices: [{ value: "colour" }, { value: "suit", label: "Baker's", rules: { buildsOn: "same-suit" } }],
    },
    { name: "cells", choices: [{ value: "4" }, ...[0, 1, 2, 3, 5, 6].map(cells)] },
  ],
  klondike: [
    {
      name: "draw",
      choices: [{ value: "1" }, { value: "3", label: "draw three", rules: { draw: 3 }, id: "klondike-3" }],
    },
    { name: "passes", choices: [{ value: "any" }, ...span(1, 3).map(passes)] },
  ],
  golf: [
    {
      name: "kings",
      choices: [{ value: "open" }, { value: "stop", label: "Kings stop", rules: { kingsStop: true } }],
      excludes: "wrap",
    },
    { name: "wrap", choices: [{ value: "no" }, { value: "yes", label: "wrap", rules: { wraps: true } }] },
  ],
  pyramid: [{ name: "passes", choices: [{ value: "3" }, ...span(1, 2).map(passes)] }],
  spider: [{ name: "suits", choices: [{ value: "1" }, suits(2), suits(4)] }],
};
