import type { Position } from "../../games/position.ts";
import type { SpiderRules } from "../../games/spider/family.ts";
import { dealingUpTo, type Handled, only } from "../handling.ts";
import { BARE_WIN, type Outcome, type Search, type SearchOptions, UNWINNABLE } from "../search.ts";
import { SpiderBeam } from "./beam.ts";
import { COLUMN_COUNT } from "./layout.ts";

export const SPIDER_HANDLES: Handled<SpiderRules> = { rows: dealingUpTo(COLUMN_COUNT), suits: only(1, 2, 4) };

const FIRST_WIDTH = 64;
const WIDENING = 2;

/** Runs wider and wider beams, until one wins or leaves nothing out. */
export class SpiderSearch implements Search {
  nodes = 0;
  private width = FIRST_WIDTH;
  private beam: SpiderBeam | undefined;

  constructor(
    private readonly start: Position,
    private readonly options: SearchOptions,
  ) {}

  advance(): Outcome | undefined {
    const { memory, without, isBare } = this.options;
    this.nodes++;
    this.beam ??= new SpiderBeam(this.start, this.width, !without.includes("column-order"), memory);
    const ending = this.beam.advance();
    if (!ending) return undefined;
    if (ending === "won") return isBare ? BARE_WIN : { verdict: "winnable", moves: this.beam.line() };
    if (ending === "exhausted") return UNWINNABLE;
    this.beam = undefined;
    this.width *= WIDENING;
    memory.reclaim();
    return undefined;
  }
}
