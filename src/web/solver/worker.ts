import { expose } from "comlink";
import { isDeadEnd } from "../../coach/dead-end.ts";
import type { Position } from "../../games/position.ts";
import { type Solution, UNKNOWN } from "../../solver/search.ts";
import { SLICE_NODES, startSearch } from "../../solver/solve.ts";
import { pacer } from "../pacer.ts";

const MEMORY_BYTES = 64 * 2 ** 20;

const wanted = new Set<number>();

/** One search at a time, so that together they keep to the memory budget. */
let queue: Promise<unknown> = Promise.resolve();

async function search(job: number, position: Position, seconds: number): Promise<Solution> {
  const deadline = performance.now() + seconds * 1000;
  const running = startSearch(position, { memoryBytes: MEMORY_BYTES });
  const breathe = pacer();
  while (wanted.has(job) && performance.now() < deadline) {
    const outcome = running.run(SLICE_NODES);
    if (outcome) return { ...outcome, nodes: running.nodes };
    await breathe();
  }
  return { ...UNKNOWN, nodes: running.nodes };
}

const solver = {
  isDeadEnd,
  solve(job: number, position: Position, seconds: number): Promise<Solution> {
    wanted.add(job);
    const solution = queue.then(() => search(job, position, seconds)).finally(() => wanted.delete(job));
    queue = solution.catch(() => undefined);
    return solution;
  },
  cancel(job: number): void {
    wanted.delete(job);
  },
};

export type Solver = typeof solver;

expose(solver);
