import { lastTurnStart, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, positionAt, type Step, truncate } from "../../attempt/line.ts";
import { analyze } from "../../coach/analysis.ts";
import { lastAtBest } from "../../coach/hint.ts";
import { keepsResult, type Review, review } from "../../coach/review.ts";
import { shapeOf } from "../../coach/shape.ts";
import type { Why } from "../../coach/why/why.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { play } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import type { Solution } from "../../solver/search.ts";
import type { Solver } from "../solver/client.ts";
import type { Settings } from "../storage/settings.ts";
import type { JudgedMove } from "../table/marks.ts";
import { FairAnalyst } from "./fair-analyst.ts";

/** How long the solver gets for a position: one that the player waits on, one of a review, one that it has tried before, and any other. */
export const SECONDS = { asked: 10, review: 4, again: 1, unasked: 3 } as const;

/** How long a player who asked to be shown a win is kept waiting for a shorter one. */
const SHORTENING_SECONDS = 2.5;

/** Where the turn that is made after so many steps ends, with the automatic moves that it sets off. */
export function nextTurnStart({ steps }: Line, at: number): number {
  const next = steps.findIndex(({ by }, index) => index > at && by !== "auto");
  return next < 0 ? steps.length : next;
}

const OUTCOMES = { winnable: "keeps", unwinnable: "loses", unknown: "unknown" } as const;

/** The coach's answers about any line or position, whether or not it is on the table. */
export class Analyst {
  readonly fair: FairAnalyst;

  /** With `isOpenHanded`, every card counts as known to the player, as in a puzzle. */
  constructor(
    readonly solver: Solver,
    settings: Settings,
    isOpenHanded = false,
  ) {
    this.fair = new FairAnalyst(solver, settings, isOpenHanded);
  }

  review(
    line: Line,
    abandoned: readonly Line[],
    onProgress: (done: number) => void,
    signal: AbortSignal,
  ): Promise<Review> {
    return this.solver.inquire(review(line, abandoned, onProgress), SECONDS.review, signal);
  }

  /** What the last turn of a line did to the best result. */
  judgeTurn(line: Line, seconds: number, signal: AbortSignal): Promise<"kept" | "lost" | "unknown"> {
    return this.solver.inquire(
      keepsResult(positionAt(line, lastTurnStart(line)), endOf(line)),
      seconds,
      signal,
    );
  }

  /** The last position with a win, or with par, if that is an earlier one: after how many steps, and how many Undos away. */
  async wayBack(line: Line, signal: AbortSignal): Promise<{ at: number; turns: number } | undefined> {
    const at = await this.solver.inquire(lastAtBest(line), SECONDS.unasked, signal);
    const turns = turnCount(line) - turnCount(truncate(line, at ?? Infinity));
    return at !== undefined && turns > 0 ? { at, turns } : undefined;
  }

  /** A solution whose line is worth following. */
  async solveShort(position: Position, signal: AbortSignal): Promise<Solution> {
    const solution = await this.solver.solve(position, SECONDS.asked, signal);
    return { ...solution, moves: await this.shorten(position, solution.moves, signal) };
  }

  async shorten(position: Position, win: readonly Move[], signal: AbortSignal): Promise<readonly Move[]> {
    return (await this.solver.shorten(position, win, SHORTENING_SECONDS, signal)).moves;
  }

  /** Why a step of a line, counted from 1, was a mistake. Step 0 is the deal, which cannot be won. */
  explainStep(line: Line, step: number, better: Move | undefined, signal: AbortSignal): Promise<Why> {
    const move = line.steps[step - 1]?.move;
    return this.solver.explain(
      positionAt(line, step),
      move && { from: positionAt(line, step - 1), move, better },
      signal,
    );
  }

  /** Why the turn that was made after so many steps was a mistake, with the automatic moves that it set off. */
  explainTurn(line: Line, at: number, signal: AbortSignal, opening?: readonly Move[]): Promise<Why> {
    const { move } = line.steps[at] as Step;
    return this.solver.explain(
      positionAt(line, nextTurnStart(line, at)),
      { from: positionAt(line, at), move, opening },
      signal,
    );
  }

  /** Every legal move. Of those that differ only in which empty place they take, the first stands for all. */
  async judgeMoves(position: Position, signal: AbortSignal): Promise<JudgedMove[]> {
    const analysis = await this.solver.inquire(analyze(position), SECONDS.review, signal);
    const shapes = analysis.moves.map(({ move }) => shapeOf(play(position, move)));
    return analysis.moves.map(({ move, verdict, par }, index) => {
      const isRepeat = shapes.indexOf(shapes[index] as string) < index;
      if (!gameOf(position).hasPar) return { move, isRepeat, outcome: OUTCOMES[verdict] };
      if (par === undefined || analysis.par === undefined) return { move, isRepeat, outcome: "unknown" };
      const cost = par - analysis.par;
      return { move, isRepeat, outcome: cost > 0 ? "loses" : "keeps", cost };
    });
  }
}
