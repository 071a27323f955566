import { signal } from "@preact/signals";
import type { Why } from "../../coach/why/why.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { isWon, positionAfter, score } from "../../games/referee.ts";
import type { Clock } from "../base/clock.ts";
import { Unreachable } from "../base/fetching.ts";
import { ignoreCancellation } from "../base/tasks.ts";
import { type Analyst, SECONDS } from "../game/analyst.ts";

export type Finding =
  | { readonly kind: "searching"; readonly seconds: number; readonly spent: number }
  /** With the seconds that another try would get, unless more time would not help. */
  | { readonly kind: "undecided"; readonly text: string; readonly seconds?: number }
  | { readonly kind: "lost"; readonly why?: Why }
  /** A win, or in Golf the way to par. Its moves come after the verdict, once they are short. */
  | { readonly kind: "solved"; readonly par: number; readonly moves?: readonly Move[] };

const MORE_TIME = 6;
const MOST_SECONDS = 3600;

/** The work on one position: its verdict, and then a short line or the reason that there is none. */
export class Search {
  readonly finding = signal<Finding>({ kind: "searching", seconds: SECONDS.asked, spent: 0 });
  private job = new AbortController();

  /** A line that was found before is kept if it is still as good as any, since a second search may find another. */
  constructor(
    private readonly position: Position,
    private readonly known: readonly Move[],
    private readonly parts: { readonly analyst: Analyst; readonly clock: Clock },
  ) {
    if (isWon(positionAfter(position, known))) this.finding.value = { kind: "solved", par: 0, moves: known };
    else this.start(SECONDS.asked);
  }

  start(seconds: number): void {
    this.job.abort();
    this.job = new AbortController();
    this.count(seconds, 0, this.job.signal);
    this.run(seconds, this.job.signal).catch((error: unknown) => {
      if (!(error instanceof Unreachable)) return ignoreCancellation(error);
      this.finding.value = { kind: "undecided", text: error.message, seconds };
    });
  }

  stop(): void {
    const finding = this.finding.peek();
    this.job.abort();
    if (finding.kind === "searching")
      this.finding.value = { kind: "undecided", text: "The search was stopped.", seconds: finding.seconds };
  }

  private count(seconds: number, spent: number, signal: AbortSignal): void {
    this.finding.value = { kind: "searching", seconds, spent };
    this.parts.clock.after(1000, () => {
      if (!signal.aborted && this.finding.peek().kind === "searching") this.count(seconds, spent + 1, signal);
    });
  }

  private async run(seconds: number, signal: AbortSignal): Promise<void> {
    const { position, known, finding } = this;
    const { analyst } = this.parts;
    const {
      verdict,
      moves,
      nodes,
      par = verdict === "winnable" ? 0 : undefined,
    } = await analyst.solver.solve(position, seconds, signal);
    if (par !== undefined) {
      finding.value = { kind: "solved", par };
      const isAsGood = known.length > 0 && score(positionAfter(position, known)) === par;
      finding.value = {
        kind: "solved",
        par,
        moves: isAsGood ? known : await analyst.shorten(position, moves, signal),
      };
    } else if (verdict === "unwinnable") {
      finding.value = { kind: "lost" };
      finding.value = { kind: "lost", why: await analyst.solver.explain(position, undefined, signal) };
    } else if (nodes > 0) {
      // A search that was cut off for time reports no nodes.
      finding.value = {
        kind: "undecided",
        text: "The search filled the memory that a page may use. The openhand command has more.",
      };
    } else {
      finding.value = {
        kind: "undecided",
        text: "The search ran out of time.",
        seconds: Math.min(MOST_SECONDS, seconds * MORE_TIME),
      };
    }
  }
}
