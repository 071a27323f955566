import { OpenhandError, quote } from "../error.ts";
import { freecell } from "./building/freecell.ts";
import { kingAlbert } from "./building/king-albert.ts";
import { klondike, klondikeDrawThree } from "./building/klondike.ts";
import { morehead } from "./building/morehead.ts";
import { raglan } from "./building/raglan.ts";
import type { BuildingGame } from "./building/rules.ts";
import { somerset } from "./building/somerset.ts";
import type { PairingGame } from "./pairing/family.ts";
import { pyramid } from "./pairing/pyramid.ts";
import { GAME_IDS, type GameId, type Position } from "./position.ts";
import type { RunGame } from "./run/family.ts";
import { golf } from "./run/golf.ts";
import { tripeaks } from "./run/tripeaks.ts";

export type Game = BuildingGame | RunGame | PairingGame;

export const GAMES: Readonly<Record<GameId, Game>> = {
  somerset,
  morehead,
  "king-albert": kingAlbert,
  raglan,
  freecell,
  klondike,
  "klondike-3": klondikeDrawThree,
  golf,
  tripeaks,
  pyramid,
};

const OTHER_NAMES: readonly [string, GameId][] = [
  ["Usk", "somerset"],
  ["Solitaire", "klondike"],
  ["Klondike 1", "klondike"],
  ["Klondike draw 1", "klondike"],
  ["Klondike draw one", "klondike"],
  ["Klondike draw 3", "klondike-3"],
  ["Three Peaks", "tripeaks"],
];

const lettersOf = (name: string) => name.toLowerCase().replace(/[\s_(),-]/g, "");

export function gameOf(position: Position): Game {
  return GAMES[position.game];
}

/** Finds a game by its id or any of its names, whatever the case and spacing. */
export function findGame(name: string): Game {
  const wanted = lettersOf(name);
  const id =
    GAME_IDS.find((id) => lettersOf(id) === wanted || lettersOf(GAMES[id].name) === wanted) ??
    OTHER_NAMES.find(([other]) => lettersOf(other) === wanted)?.[1];
  if (!id)
    throw new OpenhandError(`There is no game called ${quote(name)}. The games are: ${GAME_IDS.join(", ")}.`);
  return GAMES[id];
}
