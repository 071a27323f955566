import { klondike } from "../../games/building/klondike.ts";
import type { BuildingGame, BuildingRules } from "../../games/building/rules.ts";
import type { Position } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";
import { anything, type Handled, only } from "../handling.ts";
import { BestFirstSearch } from "../keyed/best-first.ts";
import type { Outcome, Search, SearchOptions } from "../search.ts";
import { KlondikeModel } from "./model.ts";

export const KLONDIKE_HANDLES: Handled<BuildingRules> = {
  rows: (rows) => rows.flat().length === 28,
  buildsOn: only("opposite-colour"),
  runs: only("always"),
  emptyColumnTakes: only("king"),
  takeBack: only(true),
  cells: only(0),
  draw: only(1, 3),
  redeals: only(0, 1, 2, Infinity),
  acesStartHome: only(false),
  dealsFaceDown: anything,
};

/** Shares of the memory budget. */
const LOOSE_GAMES_SHARE = 1 / 4;
const EASIER_GAME_SHARE = 1 / 4;

/** When a search stops to try an easier game, and for how long at most. */
const NODES_BEFORE_EASIER_GAME = 20_000;
const EASIER_GAME_NODES = 400_000;

function settingAside(options: SearchOptions, share: number): SearchOptions {
  return { ...options, memory: options.memory.setAside(share) };
}

function plainSearch(game: BuildingGame, position: Position, options: SearchOptions): Search {
  const model = new KlondikeModel(game, position, settingAside(options, LOOSE_GAMES_SHARE));
  return new BestFirstSearch(model, options);
}

/** Rules under which every win of this game can be copied, and losses take far fewer nodes to show. */
function easierThan({ id, rules }: BuildingGame, without: readonly string[]): BuildingGame | undefined {
  if (rules.redeals < Infinity)
    return without.includes("unlimited-first") ? undefined : (GAMES[id] as BuildingGame);
  return rules.draw === 1 || without.includes("draw-one-first") ? undefined : klondike;
}

/** Breaks off a long search to see whether the position is lost even in an easier game. */
class SearchWithEasierGame implements Search {
  private readonly own: Search;
  private readonly easierOptions: SearchOptions;
  private easier: Search | undefined;
  private easierMayRefute = true;

  constructor(
    game: BuildingGame,
    private readonly easierGame: BuildingGame,
    private readonly position: Position,
    options: SearchOptions,
  ) {
    this.easierOptions = settingAside({ ...options, isBare: true }, EASIER_GAME_SHARE);
    this.own = plainSearch(game, position, options);
  }

  get nodes(): number {
    return this.own.nodes + (this.easier?.nodes ?? 0);
  }

  advance(): Outcome | undefined {
    const { own } = this;
    if (!this.easierMayRefute || own.nodes < NODES_BEFORE_EASIER_GAME) return own.advance();
    this.easier ??= this.beginEasier();
    const outcome = this.easier.advance();
    this.easierMayRefute = !outcome && this.easier.nodes < EASIER_GAME_NODES;
    return outcome?.verdict === "unwinnable" ? outcome : undefined;
  }

  private beginEasier(): Search {
    const { easierGame, position } = this;
    const { piles, faceDown } = position;
    return searchKlondike(
      easierGame,
      { game: easierGame.id, piles, faceDown, redeals: 0 },
      this.easierOptions,
    );
  }
}

export function searchKlondike(game: BuildingGame, position: Position, options: SearchOptions): Search {
  const easierGame = easierThan(game, options.without);
  return easierGame
    ? new SearchWithEasierGame(game, easierGame, position, options)
    : plainSearch(game, position, options);
}
