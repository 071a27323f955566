import type { Remote } from "comlink";
import type { Inquiry } from "../../coach/inquiry.ts";
import type { MoveToExplain, Why } from "../../coach/why/why.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { positionKey } from "../../games/referee.ts";
import { type Solution, UNKNOWN } from "../../solver/search.ts";
import type { Clock } from "../base/clock.ts";
import { retrying } from "../base/fetching.ts";
import type { Shortened, SolverService } from "./service.ts";

export interface Connection {
  readonly service: Pick<Remote<SolverService>, keyof SolverService>;
  /** Rejects if the worker fails, since calls to it would then stay pending for ever. */
  readonly failure: Promise<never>;
}

interface Search {
  readonly job: number;
  readonly solution: Promise<Solution>;
  askers: number;
}

const MOST_REMEMBERED = 2000;

/** The worker's client. Once a `signal` has aborted its call rejects, so a stale answer reaches nobody. */
export class Solver {
  private readonly known = new Map<string, Solution>();
  private readonly searches = new Map<string, Search>();
  private connection: Promise<Connection> | undefined;
  private lastJob = 0;

  constructor(
    private readonly startWorker: () => Connection,
    private readonly clock: Clock,
  ) {}

  /** Answers within so many seconds of the worker being there. Askers of one position share one search. */
  async solve(position: Position, seconds: number, signal?: AbortSignal): Promise<Solution> {
    const key = `${position.game}/${positionKey(position)}`;
    const connection = await this.connected(signal);
    const solution = this.known.get(key) ?? (await this.join(connection, key, position, seconds, signal));
    signal?.throwIfAborted();
    return solution;
  }

  /** Runs one of the coach's inquiries, with so many seconds for each position. */
  async inquire<T>(inquiry: Inquiry<T>, seconds: number, signal: AbortSignal): Promise<T> {
    let step = inquiry.next();
    while (!step.done) step = inquiry.next(await this.solve(step.value, seconds, signal));
    signal.throwIfAborted();
    return step.value;
  }

  isDeadEnd(position: Position, signal: AbortSignal): Promise<boolean> {
    return this.call((service) => service.isDeadEnd(position), signal);
  }

  explain(position: Position, mistake: MoveToExplain | undefined, signal: AbortSignal): Promise<Why> {
    return this.call((service) => service.explain(position, mistake), signal);
  }

  /** Gives the best line so far once the time is up, or as soon as the worker has anything else to do. */
  shorten(
    position: Position,
    win: readonly Move[],
    seconds: number,
    signal: AbortSignal,
  ): Promise<Shortened> {
    const job = ++this.lastJob;
    return this.call((service) => {
      const cancel = () => void service.cancel(job);
      const callOff = this.clock.after(seconds * 1000, cancel);
      signal.addEventListener("abort", cancel);
      return service.shorten(job, position, win).finally(callOff);
    }, signal);
  }

  private async call<T>(
    request: (service: Connection["service"]) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const { service, failure } = await this.connected(signal);
    const answer = await Promise.race([request(service), failure]);
    signal.throwIfAborted();
    return answer;
  }

  private async join(
    { service, failure }: Connection,
    key: string,
    position: Position,
    seconds: number,
    signal?: AbortSignal,
  ): Promise<Solution> {
    signal?.throwIfAborted();
    const job = ++this.lastJob;
    const search = this.searches.get(key) ?? { job, solution: service.solve(job, position), askers: 0 };
    this.searches.set(key, search);
    search.askers++;
    let stopWaiting = () => {};
    const timeUp = new Promise<Solution>((resolve) => {
      stopWaiting = () => resolve({ ...UNKNOWN, nodes: 0 });
    });
    const callOff = this.clock.after(seconds * 1000, stopWaiting);
    signal?.addEventListener("abort", stopWaiting);
    try {
      const solution = await Promise.race([search.solution, timeUp, failure]);
      if (this.known.size >= MOST_REMEMBERED) this.known.clear();
      if (solution.verdict !== "unknown") this.known.set(key, solution);
      return solution;
    } finally {
      callOff();
      signal?.removeEventListener("abort", stopWaiting);
      if (--search.askers === 0) {
        this.searches.delete(key);
        void service.cancel(search.job);
      }
    }
  }

  /** Throws Unreachable if the worker cannot be started. The next call then tries afresh. */
  private async connected(signal?: AbortSignal): Promise<Connection> {
    signal?.throwIfAborted();
    if (!this.connection) {
      this.connection = retrying(this.clock, "The coach", async () => {
        const connection = this.startWorker();
        await Promise.race([connection.service.greet(), connection.failure]);
        return connection;
      });
      this.connection
        .then(({ failure }) => failure)
        .catch(() => {
          this.connection = undefined;
        });
    }
    return this.connection.finally(() => signal?.throwIfAborted());
  }
}
