import { endOf, type Line } from "../../attempt/line.ts";
import { fairCourse, hintAlong } from "../../coach/fair/hint.ts";
import type { Hinted } from "../../coach/hint.ts";
import { positionKey } from "../../games/referee.ts";
import type { Solver } from "../solver/client.ts";
import { SECONDS } from "./analyst.ts";

/** Hints for a game of Spider in which no win is known. They go by the face-up cards, and prove nothing. */
export class SpiderGuide {
  private readonly advised = new Set<string>();

  constructor(private readonly solver: Solver) {}

  /** How long to look for a win first. After a position in which none was found, a long search seldom helps. */
  secondsFor({ steps }: Line): number {
    const wasUndecided = steps.some(({ position }) => this.advised.has(positionKey(position)));
    return wasUndecided ? SECONDS.again : SECONDS.review;
  }

  /** Nothing if it sees no way on. */
  async hint(line: Line, signal: AbortSignal): Promise<Hinted | undefined> {
    const position = endOf(line);
    const plan = await this.solver.spiderPlan(position, signal);
    this.advised.add(positionKey(position));
    return hintAlong(fairCourse(position, plan), line, "off");
  }
}
