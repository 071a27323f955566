import { isDeadEnd } from "../../coach/dead-end.ts";
import type { Question } from "../../coach/inquiry.ts";
import { explain, type MoveToExplain, type Why } from "../../coach/why/why.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { type Solution, UNKNOWN } from "../../solver/search.ts";
import { shortenInSlices, solveInSlices } from "../../solver/solve.ts";
import { pacer } from "../base/tasks.ts";

const MEMORY_BYTES = 64 * 2 ** 20;

export interface Shortened {
  readonly moves: readonly Move[];
  /** False if it was cut short, so that more time might give a shorter line. */
  readonly isDone: boolean;
}

async function drain<T>(slices: Generator<void, T>): Promise<T> {
  const breathe = pacer();
  for (let slice = slices.next(); ; slice = slices.next()) {
    if (slice.done) return slice.value;
    await breathe();
  }
}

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

  explain(position: Position, mistake?: MoveToExplain): Why {
    return explain(position, mistake);
  }

  solve(job: number, { position, line }: Question): Promise<Solution> {
    const shouldStop = () => !this.wanted.has(job);
    return this.enqueue(job, solveInSlices(position, { memoryBytes: MEMORY_BYTES, shouldStop, line }), {
      ...UNKNOWN,
      nodes: 0,
    });
  }

  /** Gives way to any other job, and then answers with the best line so far. */
  async shorten(job: number, position: Position, win: readonly Move[]): Promise<Shortened> {
    let isDone = true;
    const shouldStop = () => {
      isDone = this.wanted.has(job) && this.wanted.size === 1;
      return !isDone;
    };
    const moves = await this.enqueue(
      job,
      shortenInSlices(position, win, { memoryBytes: MEMORY_BYTES, shouldStop }),
      undefined,
    );
    return moves ? { moves, isDone } : { moves: win, isDone: false };
  }

  cancel(job: number): void {
    this.wanted.delete(job);
  }

  /** A job that is cancelled while it waits is never begun, and gives `otherwise`. */
  private enqueue<T>(job: number, slices: Generator<void, T>, otherwise: T): Promise<T> {
    this.wanted.add(job);
    const result = this.queue
      .then(() => (this.wanted.has(job) ? drain(slices) : otherwise))
      .finally(() => this.cancel(job));
    this.queue = result.catch(() => undefined);
    return result;
  }
}
