import { OpenhandError } from "../error.ts";
import type { Position } from "../games/position.ts";
import { isWon } from "../games/referee.ts";
import { type Game, gameOf } from "../games/registry.ts";
import { BUILDERS_HANDLE, BuilderSearch } from "./builders/search.ts";
import { GOLF_HANDLES, searchGolf } from "./golf/search.ts";
import { handles } from "./handling.ts";
import { BestFirstSearch } from "./keyed/best-first.ts";
import { KLONDIKE_HANDLES, searchKlondike } from "./klondike/search.ts";
import { PYRAMID_HANDLES, PyramidModel } from "./pyramid/model.ts";
import type { Search, SearchOptions } from "./search.ts";
import { SPIDER_HANDLES, SpiderSearch } from "./spider/search.ts";
import { TRIPEAKS_HANDLES, TriPeaksModel } from "./tripeaks/model.ts";

/** The search that says it handles a game's rules. Any other could call a winnable position lost. */
export function searchUnder(game: Game, position: Position, options: SearchOptions): Search {
  const { without } = options;
  switch (game.family) {
    case "building":
      if (handles(BUILDERS_HANDLE, game.rules)) return new BuilderSearch(game, position, options);
      if (handles(KLONDIKE_HANDLES, game.rules)) return searchKlondike(game, position, options);
      break;
    case "pairing":
      if (handles(PYRAMID_HANDLES, game.rules))
        return new BestFirstSearch(new PyramidModel(game, position, without), options);
      break;
    case "run":
      if (handles(GOLF_HANDLES, game.rules)) return searchGolf(game, position, options);
      if (handles(TRIPEAKS_HANDLES, game.rules))
        return new BestFirstSearch(new TriPeaksModel(game, position, without), options);
      break;
    case "spider":
      if (handles(SPIDER_HANDLES, game.rules)) return new SpiderSearch(position, options);
  }
  throw new OpenhandError(`No search handles the rules of ${game.name}.`);
}

export function searchFor(position: Position, options: SearchOptions): Search {
  const game = gameOf(position);
  if (!isWon(position)) return searchUnder(game, position, options);
  return { nodes: 0, advance: () => ({ verdict: "winnable", moves: [], ...(game.hasPar && { par: 0 }) }) };
}
