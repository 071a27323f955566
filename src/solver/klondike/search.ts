import { klondike } from "../../games/building/klondike.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import type { Position } from "../../games/position.ts";
import { BestFirstSearch } from "../keyed/best-first.ts";
import type { Outcome, Search, SearchOptions } from "../search.ts";
import { KlondikeModel } from "./model.ts";

/** Shares of the memory budget. */
const LOOSE_GAMES_SHARE = 1 / 4;
const DRAW_ONE_SHARE = 1 / 4;

/** When draw three stops to try draw one, and for how long at most. */
const NODES_BEFORE_DRAW_ONE = 20_000;
const DRAW_ONE_NODES = 400_000;

function withShare(options: SearchOptions, share: number): SearchOptions {
  return { ...options, memoryBytes: options.memoryBytes * share };
}

function plainSearch(game: BuildingGame, position: Position, options: SearchOptions): Search {
  const model = new KlondikeModel(game, position, withShare(options, LOOSE_GAMES_SHARE));
  return new BestFirstSearch(model, withShare(options, 1 - LOOSE_GAMES_SHARE));
}

/** A position that drawing one cannot win is lost drawing three, and that takes far fewer nodes to show. */
class DrawThreeSearch implements Search {
  private readonly drawThree: Search;
  private readonly drawOne: Search;
  private drawOneMayRefute = true;

  constructor(game: BuildingGame, position: Position, options: SearchOptions) {
    this.drawThree = plainSearch(game, position, withShare(options, 1 - DRAW_ONE_SHARE));
    this.drawOne = plainSearch(
      klondike,
      { ...position, game: klondike.id },
      withShare(options, DRAW_ONE_SHARE),
    );
  }

  get nodes(): number {
    return this.drawThree.nodes + this.drawOne.nodes;
  }

  run(nodes: number): Outcome | undefined {
    const { drawThree, drawOne } = this;
    const limit = this.nodes + nodes;
    if (this.drawOneMayRefute) {
      const early = drawThree.run(Math.min(nodes, NODES_BEFORE_DRAW_ONE - drawThree.nodes));
      if (early || drawThree.nodes < NODES_BEFORE_DRAW_ONE) return early;
      const easier = drawOne.run(Math.min(limit - this.nodes, DRAW_ONE_NODES - drawOne.nodes));
      if (easier?.verdict === "unwinnable") return easier;
      this.drawOneMayRefute = !easier && drawOne.nodes < DRAW_ONE_NODES;
    }
    return drawThree.run(limit - this.nodes);
  }
}

export function searchKlondike(game: BuildingGame, position: Position, options: SearchOptions): Search {
  const triesDrawOne = game.rules.draw === 3 && !options.without.includes("draw-one-first");
  return triesDrawOne ? new DrawThreeSearch(game, position, options) : plainSearch(game, position, options);
}
