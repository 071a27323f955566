import rareDeals from "../../../data/rare-deals.json" with { type: "json" };
import type { Line } from "../../attempt/line.ts";
import { isDeadEnd } from "../../coach/dead-end.ts";
import {
  type Blamed,
  examine,
  type FairFinding,
  type FairReview,
  reviewFairly,
} from "../../coach/fair/review.ts";
import type { Question } from "../../coach/inquiry.ts";
import { SpiderAdviser } from "../../coach/spider/adviser.ts";
import { explain, type MoveToExplain, type Why } from "../../coach/why/why.ts";
import type { Move } from "../../games/move.ts";
import type { Position, Variant } from "../../games/position.ts";
import type { View } from "../../games/view.ts";
import { FairPlayer, type Prospect } from "../../solver/fair/player.ts";
import { firstWinnable } from "../../solver/first-winnable.ts";
import { type Solution, UNKNOWN } from "../../solver/search.ts";
import { shortenInSlices, solveInSlices } from "../../solver/solve.ts";
import { pacer } from "../base/tasks.ts";

const MEMORY_BYTES = 64 * 2 ** 20;
const REVIEW_SLICE_MS = 50;

/** For variants whose winnable deals are too rare to search for. */
const RARE_DEALS: Readonly<Record<string, readonly number[]>> = rareDeals;

export interface Shortened {
  readonly moves: readonly Move[];
  /** False if it was cut short, so that more time might give a shorter line. */
  readonly isDone: boolean;
}

async function drain<T>(slices: Generator<unknown, T>): Promise<T> {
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

  /** Kept, since it remembers its trials until the next card is shown. */
  private readonly fairPlayer = new FairPlayer();
  private readonly spiderAdviser = new SpiderAdviser();
  private readonly reviews = new Map<number, Generator<FairReview | undefined, FairReview>>();

  /** Answers once the worker is running. */
  greet(): void {}

  isDeadEnd(position: Position): boolean {
    return isDeadEnd(position);
  }

  explain(position: Position, mistake?: MoveToExplain): Why {
    return explain(position, mistake);
  }

  findWinnable(game: Variant, from: number): number {
    const listed = RARE_DEALS[game];
    return listed?.[from % listed.length] ?? firstWinnable(game, from, MEMORY_BYTES);
  }

  fairPlans(view: View): Move[][] {
    return this.fairPlayer.think(view).plans();
  }

  spiderPlan(position: Position): Move[] {
    return this.spiderAdviser.plan(position);
  }

  prospect(view: View): Prospect {
    return this.fairPlayer.think(view).prospect();
  }

  examine(move: Blamed, hasLost: boolean): Promise<FairFinding | undefined> {
    return drain(examine(move, hasLost));
  }

  beginFairReview(job: number, line: Line, blamed: readonly Blamed[]): void {
    this.reviews.set(job, reviewFairly(line, blamed));
  }

  /** Works until there is news, and gives the review so far. Other jobs run in its pauses. Nothing if it was cancelled. */
  async continueFairReview(job: number): Promise<FairReview | undefined> {
    const breathe = pacer();
    const until = performance.now() + REVIEW_SLICE_MS;
    for (let review = this.reviews.get(job); review; review = this.reviews.get(job)) {
      const soFar = review.next().value;
      // The player is waiting to read about the blamed moves, which come before any chance.
      if (soFar && (soFar.chances.length === 0 || soFar.done === 1 || performance.now() >= until))
        return soFar;
      await breathe();
    }
    return undefined;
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
    this.reviews.delete(job);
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
