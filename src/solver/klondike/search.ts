import { klondike } from "../../games/building/klondike.ts";
import type { BuildingGame, BuildingRules } from "../../games/building/rules.ts";
import type { Position } from "../../games/position.ts";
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
  redeals: only(Infinity),
  acesStartHome: only(false),
  dealsFaceDown: anything,
};

/** Shares of the memory budget. */
const LOOSE_GAMES_SHARE = 1 / 4;
const DRAW_ONE_SHARE = 1 / 4;

/** When draw three stops to try draw one, and for how long at most. */
const NODES_BEFORE_DRAW_ONE = 20_000;
const DRAW_ONE_NODES = 400_000;

function settingAside(options: SearchOptions, share: number): SearchOptions {
  return { ...options, memory: options.memory.setAside(share) };
}

function plainSearch(game: BuildingGame, position: Position, options: SearchOptions): Search {
  const model = new KlondikeModel(game, position, settingAside(options, LOOSE_GAMES_SHARE));
  return new BestFirstSearch(model, options);
}

/** A position that drawing one cannot win is lost drawing three, and that takes far fewer nodes to show. */
class DrawThreeSearch implements Search {
  private readonly drawThree: Search;
  private readonly drawOneOptions: SearchOptions;
  private drawOne: Search | undefined;
  private drawOneMayRefute = true;

  constructor(
    game: BuildingGame,
    private readonly position: Position,
    options: SearchOptions,
  ) {
    this.drawOneOptions = settingAside({ ...options, isBare: true }, DRAW_ONE_SHARE);
    this.drawThree = plainSearch(game, position, options);
  }

  get nodes(): number {
    return this.drawThree.nodes + (this.drawOne?.nodes ?? 0);
  }

  advance(): Outcome | undefined {
    const { drawThree } = this;
    if (!this.drawOneMayRefute || drawThree.nodes < NODES_BEFORE_DRAW_ONE) return drawThree.advance();
    this.drawOne ??= plainSearch(klondike, { ...this.position, game: klondike.id }, this.drawOneOptions);
    const easier = this.drawOne.advance();
    this.drawOneMayRefute = !easier && this.drawOne.nodes < DRAW_ONE_NODES;
    return easier?.verdict === "unwinnable" ? easier : undefined;
  }
}

export function searchKlondike(game: BuildingGame, position: Position, options: SearchOptions): Search {
  const triesDrawOne = game.rules.draw === 3 && !options.without.includes("draw-one-first");
  return triesDrawOne ? new DrawThreeSearch(game, position, options) : plainSearch(game, position, options);
}
