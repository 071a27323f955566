import type { Position } from "../../games/position.ts";
import { solve } from "../../solver/solve.ts";

const GUIDE_BUDGET = { nodes: 60_000, memoryBytes: 8 * 2 ** 20 };

/** A solution that only guides the choice among true things to say, and so is not worth a long search. */
export const guide = (position: Position, { line = true } = {}) => solve(position, { ...GUIDE_BUDGET, line });
