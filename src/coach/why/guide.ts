import type { Position } from "../../games/position.ts";
import { solve } from "../../solver/solve.ts";

const NODES = 60_000;
const MEMORY_BYTES = 24 * 2 ** 20;

/** A solution that only guides the choice among true things to say, and so is not worth a long search. */
export const guide = (position: Position, { nodes = NODES, line = true } = {}) =>
  solve(position, { nodes, line, memoryBytes: MEMORY_BYTES });
