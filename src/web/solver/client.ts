import type { Remote } from "comlink";
import type { Line } from "../../attempt/line.ts";
import type { Judgement } from "../../coach/analysis.ts";
import type { Blamed, FairFinding, FairReview } from "../../coach/fair/review.ts";
import type { Inquiry, Question } from "../../coach/inquiry.ts";
import type { MoveToExplain, Why } from "../../coach/why/why.ts";
import type { Move } from "../../games/move.ts";
import type { Position, Variant } from "../../games/position.ts";
import { positionKey } from "../../games/referee.ts";
import { variantOf } from "../../games/registry.ts";
import type { View } from "../../games/view.ts";
import type { Prospect } from "../../solver/fair/player.ts";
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

const keyOf = ({ position, line }: Question) => `${variantOf(position)}/${positionKey(position)}/${line}`;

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
  solve(position: Position, seconds: number, signal?: AbortSignal): Promise<Solution> {
    return this.ask({ position, line: true }, seconds, signal);
  }

  /** The same without a line, which is sooner had. */
  judge(position: Position, seconds: number, signal?: AbortSignal): Promise<Judgement> {
    return this.ask({ position, line: false }, seconds, signal);
  }

  /** Runs one of the coach's inquiries, with so many seconds for each position. */
  async inquire<T>(inquiry: Inquiry<T>, seconds: number, signal: AbortSignal): Promise<T> {
    let step = inquiry.next();
    while (!step.done) step = inquiry.next(await this.ask(step.value, seconds, signal));
    signal.throwIfAborted();
    return step.value;
  }

  isDeadEnd(position: Position, signal: AbortSignal): Promise<boolean> {
    return this.call((service) => service.isDeadEnd(position), signal);
  }

  explain(position: Position, mistake: MoveToExplain | undefined, signal: AbortSignal): Promise<Why> {
    const solution = mistake && this.known.get(keyOf({ position: mistake.from, line: true }))?.moves;
    return this.call((service) => service.explain(position, mistake && { ...mistake, solution }), signal);
  }

  findWinnable(game: Variant, from: number): Promise<number> {
    return this.call((service) => service.findWinnable(game, from));
  }

  fairPlans(view: View, signal: AbortSignal): Promise<Move[][]> {
    return this.call((service) => service.fairPlans(view), signal);
  }

  spiderPlan(position: Position, signal: AbortSignal): Promise<Move[]> {
    return this.call((service) => service.spiderPlan(position), signal);
  }

  prospect(view: View, signal: AbortSignal): Promise<Prospect> {
    return this.call((service) => service.prospect(view), signal);
  }

  examine(move: Blamed, hasLost: boolean, signal: AbortSignal): Promise<FairFinding | undefined> {
    return this.call((service) => service.examine(move, hasLost), signal);
  }

  reviewFairly(
    line: Line,
    blamed: readonly Blamed[],
    onProgress: (soFar: FairReview) => void,
    signal: AbortSignal,
  ): Promise<FairReview> {
    const job = ++this.lastJob;
    return this.call(async (service) => {
      // Calls keep their order, and to wait for this one would idle the worker while the page draws.
      void service.beginFairReview(job, line, blamed);
      try {
        for (;;) {
          const soFar = await service.continueFairReview(job);
          signal.throwIfAborted();
          if (soFar?.done === 1) return soFar;
          if (soFar) onProgress(soFar);
        }
      } finally {
        void service.cancel(job);
      }
    }, signal);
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
    signal?: AbortSignal,
  ): Promise<T> {
    const { service, failure } = await this.connected(signal);
    const answer = await Promise.race([request(service), failure]);
    signal?.throwIfAborted();
    return answer;
  }

  private async ask(question: Question, seconds: number, signal?: AbortSignal): Promise<Solution> {
    const connection = await this.connected(signal);
    // A line that is known, or on its way, serves one who wants the verdict alone.
    const fuller = keyOf({ ...question, line: true });
    const asked = { ...question, line: question.line || this.known.has(fuller) || this.searches.has(fuller) };
    const solution = this.known.get(keyOf(asked)) ?? (await this.join(connection, asked, seconds, signal));
    signal?.throwIfAborted();
    return solution;
  }

  private remember(question: Question, solution: Solution): void {
    if (solution.verdict === "unknown") return;
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    const hasNoLine = solution.verdict === "unwinnable" && solution.par === undefined;
    this.known.set(keyOf({ ...question, line: question.line || hasNoLine }), solution);
  }

  private async join(
    { service, failure }: Connection,
    question: Question,
    seconds: number,
    signal?: AbortSignal,
  ): Promise<Solution> {
    signal?.throwIfAborted();
    const key = keyOf(question);
    const job = ++this.lastJob;
    const search = this.searches.get(key) ?? { job, solution: service.solve(job, question), askers: 0 };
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
      this.remember(question, solution);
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
