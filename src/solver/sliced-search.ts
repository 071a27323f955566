import type { Position } from "../games/position.ts";
import { positionAfter, score } from "../games/referee.ts";
import { isOutOfMemory } from "./memory.ts";
import { type Outcome, type Search, type SearchOptions, UNKNOWN } from "./search.ts";
import { searchFor } from "./searches.ts";

/** The packed models are built for speed, so the readable rules check every line that they find. */
function refereed(position: Position, outcome: Outcome): Outcome {
  if (outcome.verdict !== "winnable" && outcome.par === undefined) return outcome;
  if (score(positionAfter(position, outcome.moves)) === (outcome.par ?? 0)) return outcome;
  throw new Error(`The ${position.game} solver's line does not reach the score that it claims`);
}

/** Runs a position's search a slice at a time, and turns a lack of memory into `unknown`. */
export class SlicedSearch {
  nodes = 0;
  private search: Search | undefined;
  private outcome: Outcome | undefined;

  constructor(
    private readonly position: Position,
    private readonly options: SearchOptions,
  ) {}

  /** Visits about `nodes` more positions. Returns nothing while there is more to search. */
  run(nodes: number): Outcome | undefined {
    try {
      this.outcome ??= this.advanceTo(this.nodes + nodes);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      this.outcome = UNKNOWN;
    }
    this.nodes = this.search?.nodes ?? this.nodes;
    if (this.outcome) {
      // A caller may keep a finished search, which should not hold on to its tables.
      this.search = undefined;
      this.options.memory.release();
    }
    return this.outcome;
  }

  private advanceTo(limit: number): Outcome | undefined {
    // Made in the first slice, since making it can run out of memory too.
    this.search ??= searchFor(this.position, this.options);
    const { search } = this;
    let outcome: Outcome | undefined;
    do outcome = search.advance();
    while (!outcome && search.nodes < limit);
    return outcome && !this.options.isBare ? refereed(this.position, outcome) : outcome;
  }
}
