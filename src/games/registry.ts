import { buildingGame } from "./building/family.ts";
import { freecell } from "./building/freecell.ts";
import { kingAlbert } from "./building/king-albert.ts";
import { klondike } from "./building/klondike.ts";
import { morehead } from "./building/morehead.ts";
import { raglan } from "./building/raglan.ts";
import type { BuildingGame } from "./building/rules.ts";
import { somerset } from "./building/somerset.ts";
import type { Identity } from "./game.ts";
import { type Choice, HOUSE_RULES, type Option } from "./house-rules.ts";
import { type PairingGame, pairingGame } from "./pairing/family.ts";
import { pyramid } from "./pairing/pyramid.ts";
import { GAME_IDS, type GameId, type Position, type Variant } from "./position.ts";
import { type RunGame, runGame } from "./run/family.ts";
import { golf } from "./run/golf.ts";
import { tripeaks } from "./run/tripeaks.ts";
import { type SpiderGame, spiderGame } from "./spider/family.ts";
import { spider } from "./spider/spider.ts";

export type Game = BuildingGame | RunGame | PairingGame | SpiderGame;

/** The games in which cards leave the table one or two at a time, and never go from column to column. */
export const isClearing = (game: Game): game is RunGame | PairingGame => "overlaps" in game.rules;

const USUAL_GAMES = [
  somerset,
  morehead,
  kingAlbert,
  raglan,
  freecell,
  klondike,
  golf,
  tripeaks,
  pyramid,
  spider,
];

type Change = readonly [Option, Choice];

/** Every allowed set of changes to these options, the empty one first. */
function combinations([option, ...others]: readonly Option[]): Change[][] {
  if (!option) return [[]];
  const rest = combinations(others);
  const allowed = rest.filter((changes) => changes.every(([{ name }]) => name !== option.excludes));
  return [
    ...rest,
    ...option.choices
      .slice(1)
      .flatMap((choice) => allowed.map((changes): Change[] => [[option, choice], ...changes])),
  ];
}

function identityOf({ id: usualId, title }: Game, changes: readonly Change[]): Identity {
  const id = changes.find(([, choice]) => choice.id)?.[1].id ?? usualId;
  const houseRules = changes.filter(([, choice]) => !choice.id);
  const spelt = houseRules.map(([{ name }, { value }]) => `${name}=${value}`);
  const labelsOf = (some: readonly Change[]) => some.map(([, { label }]) => label).join(", ");
  return {
    id,
    variant: spelt.length > 0 ? `${id}:${spelt.join()}` : id,
    name: `${title} (${labelsOf(changes)})`,
    title,
    houseRules: labelsOf(houseRules),
    usualId,
    choices: Object.fromEntries(changes.map(([{ name }, { value }]) => [name, value])),
  };
}

function varied(usual: Game, changes: readonly Change[]): Game {
  if (changes.length === 0) return usual;
  const identity = identityOf(usual, changes);
  const changed: Choice["rules"] = Object.assign({}, ...changes.map(([, { rules }]) => rules));
  switch (usual.family) {
    case "building":
      return buildingGame(identity, { ...usual.rules, ...changed });
    case "run":
      return runGame(identity, { ...usual.rules, ...changed });
    case "pairing":
      return pairingGame(identity, { ...usual.rules, ...changed });
    case "spider":
      return spiderGame(identity, { ...usual.rules, ...changed });
  }
}

export const optionsOf = (game: Game): readonly Option[] => HOUSE_RULES[game.usualId] ?? [];

/** Every game under every set of house rules that it allows. */
export const ALL_GAMES: readonly Game[] = USUAL_GAMES.flatMap((usual) =>
  combinations(optionsOf(usual)).map((changes) => varied(usual, changes)),
);

const BY_VARIANT = Object.fromEntries(ALL_GAMES.map((game) => [game.variant, game]));

export const GAMES = BY_VARIANT as Readonly<Record<GameId, Game>>;

/** Each in its standard spelling. */
export const VARIANTS = ALL_GAMES.map(({ variant }) => variant);

export const gameFor = (variant: Variant) => BY_VARIANT[variant] as Game;

export const variantOf = (position: Pick<Position, "game" | "variant">): Variant =>
  position.variant ?? position.game;

export const gameOf = (position: Pick<Position, "game" | "variant">) => gameFor(variantOf(position));

/** A game under each set of house rules, the standard one first. */
export const variantsOf = (id: GameId) => ALL_GAMES.filter((game) => game.id === id);

/** The ids that are one game to the player, such as Klondike's two draws. The usual one is first. */
export const idsOf = ({ usualId }: Game) => GAME_IDS.filter((id) => GAMES[id].usualId === usualId);

/** Whether the position counts how many more times the waste may be turned over. */
export const countsPasses = (game: Game) => "redeals" in game.rules && game.rules.redeals < Infinity;

/** That count in a fresh deal. */
export const dealtRedeals = (game: Game) => game.deal(game.pack).redeals;
