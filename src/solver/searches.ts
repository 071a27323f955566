import type { Position } from "../games/position.ts";
import { isWon } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { searchBuilders } from "./builders/search.ts";
import { searchGolf } from "./golf/search.ts";
import { BestFirstSearch } from "./keyed/best-first.ts";
import { searchKlondike } from "./klondike/search.ts";
import { PyramidModel } from "./pyramid/model.ts";
import type { Search, SearchOptions } from "./search.ts";
import { TriPeaksModel } from "./tripeaks/model.ts";

/** The search that suits a position's rules. */
export function searchFor(position: Position, options: SearchOptions): Search {
  const game = gameOf(position);
  if (isWon(position)) {
    return { nodes: 0, advance: () => ({ verdict: "winnable", moves: [], ...(game.hasPar && { par: 0 }) }) };
  }
  switch (game.family) {
    case "building":
      return game.rules.draw > 0
        ? searchKlondike(game, position, options)
        : searchBuilders(position, options);
    case "pairing":
      return new BestFirstSearch(new PyramidModel(game, position, options.without), options);
    case "run":
      if (!game.rules.wraps) return searchGolf(position, options);
      return new BestFirstSearch(new TriPeaksModel(game, position, options.without), options);
  }
}
