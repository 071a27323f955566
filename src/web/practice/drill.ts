import { batch, signal } from "@preact/signals";
import { historyAlong, lastTurnStart, moveActions, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, movesOf, positionAt, truncate } from "../../attempt/line.ts";
import {
  EXERCISE_AUTO_PLAY,
  judgeTry,
  type Outcome,
  solutionFrom,
  solutionMove,
} from "../../coach/practice/exercise.ts";
import type { Why } from "../../coach/why/why.ts";
import { type Move, sameMove } from "../../games/move.ts";
import type { Clock } from "../base/clock.ts";
import { Unreachable } from "../base/fetching.ts";
import { today } from "../base/format.ts";
import type { Notices } from "../base/notices.ts";
import { ignoreCancellation } from "../base/tasks.ts";
import { type Analyst, SECONDS } from "../game/analyst.ts";
import { LineDraft } from "../game/line-draft.ts";
import { Play } from "../game/play.ts";
import type { LocalValues } from "../storage/local.ts";
import type { PracticeStore } from "../storage/practice.ts";
import { Go } from "./go.ts";
import type { Task } from "./task.ts";

export interface DrillParts {
  readonly analyst: Analyst;
  readonly practice: PracticeStore;
  readonly local: LocalValues;
  readonly notices: Notices;
  readonly clock: Clock;
}

/** `unreachable` means that the solver could not be fetched. */
export interface Standing {
  readonly outcome: Outcome | "checking" | "unreachable";
  readonly why?: Why;
}

/** The line as it stood after each of the player's turns. */
function turnByTurn(line: Line): Line[] {
  const isAtRest = (count: number) => line.steps[count]?.by !== "auto";
  return line.steps.flatMap((_, index) => (isAtRest(index + 1) ? truncate(line, index + 1) : []));
}

/** A task being played: every turn is judged, and play stops at one that is wrong or that finishes it. */
export class Drill extends Play {
  readonly standing = signal<Standing>({ outcome: "start" });
  /** The solution's next move, while that is on show. */
  readonly shown = signal<Move | undefined>(undefined);
  readonly go: Go;
  /** Settles when the line on the table has been judged. */
  judging = Promise.resolve();
  private readonly draft: LineDraft;
  private thinking = new AbortController();

  constructor(
    readonly task: Task,
    private readonly parts: DrillParts,
  ) {
    const { start } = task.exercise;
    // A task that is opened on another day starts afresh.
    const draft = new LineDraft(parts.local, "exercise", `${task.name} ${today(parts.clock.now())}`);
    const line = draft.read(start)?.tried ?? { start, steps: [] };
    super(
      historyAlong(line),
      { by: line.steps.length > 0 ? "return" : "deal" },
      { notices: parts.notices, autoPlay: () => EXERCISE_AUTO_PLAY },
    );
    this.draft = draft;
    this.go = new Go(task.record, parts.practice, parts.clock);
    this.judge();
  }

  private get line(): Line {
    return this.history.peek().line;
  }

  override move(move: Move): void {
    const { outcome } = this.standing.peek();
    const shown = this.shown.peek();
    if (outcome === "wrong") this.parts.notices.pass("Take that move back first.");
    else if (outcome !== "finished")
      this.step(() => (shown && sameMove(shown, move) ? this.followSolution() : super.move(move)));
  }

  override undo(turns = 1): void {
    if (turns > 0 && this.line.steps.length > 0) this.step(() => super.undo(turns));
  }

  restart(): void {
    this.undo(turnCount(this.line));
  }

  /** Shows the solution's move, from the last position that lay on it. Each further call plays one and shows the next. */
  showSolution(): void {
    const { exercise } = this.task;
    const shown = this.shown.peek();
    if (this.standing.peek().outcome === "finished") return;
    this.go.miss();
    batch(() => {
      if (shown) this.move(shown);
      else {
        const lines = turnByTurn(this.line);
        this.undo(lines.length - 1 - lines.findLastIndex((line) => solutionMove(exercise, endOf(line))));
      }
      this.shown.value = solutionMove(exercise, endOf(this.line));
    });
  }

  /** Judges the line on the table, in place of any judging that is under way. */
  judge(): void {
    this.stop();
    this.standing.value = { outcome: this.line.steps.length > 0 ? "checking" : "start" };
    this.judging = this.judgeTurns(this.thinking.signal).catch((error: unknown) => {
      if (!(error instanceof Unreachable)) return ignoreCancellation(error);
      // A wrong move is no less wrong for want of its explanation.
      if (this.standing.peek().outcome === "checking") this.standing.value = { outcome: "unreachable" };
    });
  }

  stop(): void {
    this.thinking.abort();
    this.thinking = new AbortController();
  }

  private step(change: () => void): void {
    batch(() => {
      this.shown.value = undefined;
      change();
      this.keepLine();
      this.judge();
    });
  }

  private keepLine(): void {
    this.draft.write(truncate(this.line, 0), this.line);
  }

  /** A move that was shown sets off only what keeps to the solution. */
  private followSolution(): void {
    const rest = solutionFrom(this.task.exercise, endOf(this.line));
    const [turn] = rest ? turnByTurn(rest) : [];
    this.change((turn?.steps ?? []).flatMap(({ move, by }) => moveActions([move], by)));
  }

  /** Quick play can run ahead of the solver, so the turns are taken in order, and any after the deciding one are undone. */
  private async judgeTurns(signal: AbortSignal): Promise<void> {
    const { analyst } = this.parts;
    const lines = turnByTurn(this.line);
    for (const [index, line] of lines.entries()) {
      const outcome = await analyst.solver.inquire(
        judgeTry(this.task.exercise, line),
        SECONDS.review,
        signal,
      );
      signal.throwIfAborted();
      const later = lines.length - index - 1;
      if (later > 0 && outcome !== "wrong" && outcome !== "finished") continue;
      if (later > 0) {
        super.undo(later);
        this.keepLine();
      }
      if (outcome === "wrong") this.go.miss();
      if (outcome === "finished") this.go.finish();
      this.standing.value = { outcome };
      if (outcome === "wrong") {
        const at = lastTurnStart(line);
        const rest = solutionFrom(this.task.exercise, positionAt(line, at));
        this.standing.value = {
          outcome,
          why: await analyst.explainTurn(line, at, signal, rest && movesOf(rest)),
        };
      }
      return;
    }
  }
}
