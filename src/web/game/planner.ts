import type { AutoPlay } from "../../attempt/autoplay.ts";
import { endOf, extend, type Line } from "../../attempt/line.ts";
import { type Advice, advise, type Plan, withShorterLine } from "../../coach/hint.ts";
import { NO_PLAN, routeFrom, signpostAt } from "../../coach/plan.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { isWon } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import type { Verdict } from "../../solver/search.ts";
import { pacer } from "../base/tasks.ts";
import type { Solver } from "../solver/client.ts";
import { SECONDS } from "./analyst.ts";

/** The way to win one game, which hints follow. It is shortened while the player looks, and never waited for. */
export class Planner {
  private plan: Plan = NO_PLAN;
  /** Of the way that the player is on. It outlives their moves along that way. */
  private shortening: AbortController | undefined;
  private lookedAt: Position | undefined;

  constructor(private readonly solver: Solver) {}

  async advise(
    line: Line,
    autoPlay: AutoPlay,
    signal: AbortSignal,
    seconds: number = SECONDS.asked,
  ): Promise<Advice> {
    const advice = await this.solver.inquire(advise(line, autoPlay, this.plan), seconds, signal);
    if (advice.kind === "move") this.plan = advice.plan;
    return advice;
  }

  /** Solves a position, unless it lies on the plan. */
  async look(position: Position, signal: AbortSignal): Promise<{ verdict: Verdict; moves: readonly Move[] }> {
    this.lookedAt = position;
    const signpost = signpostAt(this.plan, position);
    if (signpost?.best === 0)
      return { verdict: "winnable", moves: routeFrom(signpost).map(({ move }) => move) };
    this.stop();
    return this.solver.solve(position, SECONDS.unasked, signal);
  }

  /** Cutting a win into stages ahead of time spares the first hint that work. */
  adopt(position: Position, win: readonly Move[]): void {
    if (!signpostAt(this.plan, position)) this.plan = withShorterLine(this.plan, position, win);
  }

  /** Looks for a shorter win than a known one, unless that is under way or done for the way that it is on. */
  async shorten(position: Position, win: readonly Move[]): Promise<void> {
    if (this.shortening || gameOf(position).family !== "building") return;
    this.shortening = new AbortController();
    const { moves, isDone } = await this.solver.shorten(position, win, SECONDS.asked, this.shortening.signal);
    this.plan = withShorterLine(this.plan, position, moves);
    // A player who has gone on meanwhile may have no way across to the short line, so the next look tries again.
    if (!isDone || position !== this.lookedAt) this.stop();
  }

  stop(): void {
    this.shortening?.abort();
    this.shortening = undefined;
  }

  /** How many moves hints take to win with this line, counted as the player's are: without the automatic ones. */
  async countTurns(
    opening: Line,
    win: readonly Move[],
    autoPlay: AutoPlay,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    this.plan = withShorterLine(this.plan, endOf(opening), win);
    const breathe = pacer();
    let turns = 0;
    for (let line = opening; !isWon(endOf(line)); turns++) {
      const advice = await this.advise(line, autoPlay, signal);
      if (advice.kind !== "move") return undefined;
      line = advice.followers.reduce(
        (at, move) => extend(at, move, "auto"),
        extend(line, advice.move, "hint"),
      );
      await breathe();
    }
    return turns;
  }
}
