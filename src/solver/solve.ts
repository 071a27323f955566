import type { Position } from "../games/position.ts";
import { isWon, positionAfter, score } from "../games/referee.ts";
import { type Outcome, type Search, type SearchOptions, type Solution, settled, UNKNOWN } from "./search.ts";
import { searchFor } from "./searches.ts";

const DEFAULT_OPTIONS: SearchOptions = { memoryBytes: 512 * 2 ** 20, without: [] };

/** Small enough that a time limit is noticed within a few milliseconds. */
export const SLICE_NODES = 4096;

export interface Budget extends Partial<SearchOptions> {
  /** The same number of nodes gives the same answer everywhere. */
  readonly nodes?: number;
  /** Asked between slices: a time limit, or a cancellation. */
  readonly shouldStop?: () => boolean;
}

/** The packed models are built for speed, so the readable rules check every line that they find. */
function refereed(position: Position, outcome: Outcome): Outcome {
  if (outcome.verdict !== "winnable" && outcome.par === undefined) return outcome;
  if (score(positionAfter(position, outcome.moves)) === (outcome.par ?? 0)) return outcome;
  throw new Error(`The ${position.game} solver's line does not reach the score that it claims`);
}

export function startSearch(position: Position, options: Partial<SearchOptions> = {}): Search {
  if (isWon(position)) {
    return settled({ verdict: "winnable", moves: [], ...(position.game === "golf" && { par: 0 }) });
  }
  const search = searchFor(position, { ...DEFAULT_OPTIONS, ...options });
  return {
    get nodes() {
      return search.nodes;
    },
    run(nodes) {
      const outcome = search.run(nodes);
      return outcome && refereed(position, outcome);
    },
  };
}

export function solve(
  position: Position,
  { nodes = Infinity, shouldStop, ...options }: Budget = {},
): Solution {
  const search = startSearch(position, options);
  let outcome: Outcome | undefined;
  do {
    outcome = search.run(Math.min(SLICE_NODES, nodes - search.nodes));
  } while (!outcome && search.nodes < nodes && !shouldStop?.());
  return { ...(outcome ?? UNKNOWN), nodes: search.nodes };
}
