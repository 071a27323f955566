import { LAST_DEAL } from "../cards/shuffle.ts";
import type { Variant } from "../games/position.ts";
import { dealPosition } from "../games/referee.ts";
import { solve } from "./solve.ts";

/** A deal that takes longer is passed over, so that the search and the first hint both come quickly. */
const NODES = 50_000;

/** The first deal from this one on that the solver soon wins. */
export function firstWinnable(game: Variant, from: number, memoryBytes?: number): number {
  for (let deal = from; ; deal = (deal % LAST_DEAL) + 1) {
    const { verdict } = solve(dealPosition(game, deal), { nodes: NODES, memoryBytes, line: false });
    if (verdict === "winnable") return deal;
  }
}
