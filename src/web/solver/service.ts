import { isDeadEnd } from "../../coach/dead-end.ts";
import type { Position } from "../../games/position.ts";
import { type Solution, UNKNOWN } from "../../solver/search.ts";
import { solveInSlices } from "../../solver/solve.ts";
import { pacer } from "../base/tasks.ts";

const MEMORY_BYTES = 64 * 2 ** 20;

/** What the worker does. A search runs until it ends or is cancelled: time limits are the client's. */
export class SolverService {
  private readonly wanted = new Set<number>();
  /** One search at a time, so that together they keep to the memory budget. */
  private queue: Promise<unknown> = Promise.resolve();

  /** Answers once the worker is running. */
  greet(): void {}

  isDeadEnd(position: Position): boolean {
    return isDeadEnd(position);
  }

  solve(job: number, position: Position): Promise<Solution> {
    this.wanted.add(job);
    const solution = this.queue.then(() => this.search(job, position)).finally(() => this.cancel(job));
    this.queue = solution.catch(() => undefined);
    return solution;
  }

  cancel(job: number): void {
    this.wanted.delete(job);
  }

  private async search(job: number, position: Position): Promise<Solution> {
    const slices = solveInSlices(position, { memoryBytes: MEMORY_BYTES });
    const breathe = pacer();
    while (this.wanted.has(job)) {
      const slice = slices.next();
      if (slice.done) return slice.value;
      await breathe();
    }
    return { ...UNKNOWN, nodes: 0 };
  }
}
