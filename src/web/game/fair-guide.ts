import type { AutoPlay } from "../../attempt/autoplay.ts";
import { endOf, type Line } from "../../attempt/line.ts";
import { type Course, fairCourse, hintAlong, winningCourse } from "../../coach/fair/hint.ts";
import type { Hinted, NoHint } from "../../coach/hint.ts";
import type { View } from "../../games/view.ts";
import { type Analyst, SECONDS } from "./analyst.ts";

/** Hints for one game while cards are unseen. They follow the fair player, a card shown at a time. */
export class FairGuide {
  private course: Course | undefined;

  constructor(private readonly analyst: Analyst) {}

  /** A hint that wins if any does, and so may peek. */
  async winningHint(
    line: Line,
    view: View,
    autoPlay: AutoPlay,
    signal: AbortSignal,
  ): Promise<Hinted | NoHint> {
    const { solver, fair } = this.analyst;
    const onCourse = this.course && hintAlong(this.course, line, autoPlay);
    if (onCourse) return onCourse;
    const plans = await solver.fairPlans(view, signal);
    const course = await solver.inquire(
      winningCourse(endOf(line), fair.unseen(line), plans),
      SECONDS.asked,
      signal,
    );
    if (typeof course === "string") return { kind: course };
    this.course = course;
    return hintAlong(course, line, autoPlay) as Hinted;
  }

  /** The fair player's own move, or nothing if it sees no way on. */
  async fairHint(
    line: Line,
    view: View,
    autoPlay: AutoPlay,
    signal: AbortSignal,
  ): Promise<Hinted | undefined> {
    const [plan] = await this.analyst.solver.fairPlans(view, signal);
    return plan && hintAlong(fairCourse(endOf(line), plan), line, autoPlay);
  }
}
