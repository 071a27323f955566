import { OpenhandError, quote } from "../error.ts";
import { withOptions } from "./choosing.ts";
import { GAME_IDS, type Variant } from "./position.ts";
import { ALL_GAMES, type Game, gameFor } from "./registry.ts";

const OTHER_NAMES: readonly [string, Variant][] = [
  ["Usk", "somerset"],
  ["Solitaire", "klondike"],
  ["Klondike 1", "klondike"],
  ["Klondike draw 1", "klondike"],
  ["Klondike draw one", "klondike"],
  ["Klondike draw 3", "klondike-3"],
  ["Three Peaks", "tripeaks"],
  ["Baker's Game", "freecell:build=suit"],
];

const lettersOf = (name: string) => name.toLowerCase().replace(/[\s_(),'’-]/g, "");

function gameNamed(name: string): Game {
  const wanted = lettersOf(name);
  const variant =
    ALL_GAMES.find((game) => lettersOf(game.variant) === wanted || lettersOf(game.name) === wanted)
      ?.variant ?? OTHER_NAMES.find(([other]) => lettersOf(other) === wanted)?.[1];
  if (variant) return gameFor(variant);
  throw new OpenhandError(`There is no game called ${quote(name)}. The games are: ${GAME_IDS.join(", ")}.`);
}

function settingOf(text: string): [string, string] {
  const [name = "", ...value] = text.toLowerCase().split("=");
  return [name.trim(), value.join("=").trim()];
}

/** Finds a game by its id or any of its names, whatever the case and spacing. Options may follow a colon. */
export function findGame(text: string): Game {
  const colon = text.indexOf(":");
  if (colon < 0) return gameNamed(text);
  const settings = text.slice(colon + 1).split(",");
  return withOptions(gameNamed(text.slice(0, colon)), settings.filter((each) => each.trim()).map(settingOf));
}
