import { OpenhandError, quote, unlessRefused } from "../error.ts";
import type { OptionName } from "./game.ts";
import type { Option } from "./house-rules.ts";
import { type Game, gameFor, idsOf, optionsOf, variantsOf } from "./registry.ts";

/** The value that a game gives one of its options. */
export const chosenValue = (game: Game, { name, choices }: Option) => game.choices[name] ?? choices[0].value;

export interface OptionInfo {
  readonly name: string;
  /** The game's own value first. */
  readonly values: readonly string[];
}

export function optionsInfo(game: Game): OptionInfo[] {
  return optionsOf(game).map((option) => ({
    name: option.name,
    values: [...new Set([chosenValue(game, option), ...option.choices.map(({ value }) => value)])],
  }));
}

/** `cells=4|0|1|2|3|5|6`. */
export const describeOption = ({ name, values }: OptionInfo) => `${name}=${values.join("|")}`;

function refuse(game: Game, problem: string): never {
  const options = optionsInfo(game).map(describeOption);
  const help = options.length > 0 ? `Its options are ${options.join(" and ")}.` : "It has no options.";
  throw new OpenhandError(`${game.title} ${problem}. ${help}`);
}

/** A game with some of its options set, by name and value. It refuses any that it does not have or allow. */
export function withOptions(game: Game, settings: readonly (readonly [string, string])[]): Game {
  const options = optionsOf(game);
  const wanted = new Map<string, string>();
  for (const [name, value] of settings) {
    const option = options.find((each) => each.name === name);
    if (!option) refuse(game, `has no option ${quote(name)}`);
    if (!option.choices.some((choice) => choice.value === value))
      refuse(game, `cannot have ${quote(`${name}=${value}`)}`);
    if ((wanted.get(name) ?? value) !== value) refuse(game, `takes one value for ${name}`);
    wanted.set(name, value);
  }
  const isWanted = (other: Game) =>
    options.every(
      (option) => chosenValue(other, option) === (wanted.get(option.name) ?? chosenValue(game, option)),
    );
  return (
    idsOf(game).flatMap(variantsOf).find(isWanted) ??
    refuse(game, `cannot have ${settings.map((setting) => setting.join("=")).join(" with ")}`)
  );
}

/** The options that make a variant. Any other leads to a game with an id and a page of its own. */
export const houseOptions = (game: Game) =>
  optionsOf(game).filter(({ choices }) => !choices.some(({ id }) => id));

/** A game with one option set. Where that cannot go with its other house rules, they are dropped. */
export function withChoice(game: Game, name: OptionName, value: string): Game {
  const kept = unlessRefused(() => withOptions(game, [[name, value]]));
  return kept instanceof OpenhandError ? withOptions(gameFor(game.id), [[name, value]]) : kept;
}
