import type { Position } from "../games/position.ts";
import { searchGolf } from "./golf/search.ts";
import { type Search, type SearchOptions, settled, UNKNOWN } from "./search.ts";

export function searchFor(position: Position, options: SearchOptions): Search {
  return position.game === "golf" ? searchGolf(position, options) : settled(UNKNOWN);
}
