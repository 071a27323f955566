import type { Clock } from "../base/clock.ts";
import type { PracticeStore } from "../storage/practice.ts";
import type { Mark, PracticeRecord } from "../storage/practice-record.ts";

/** Shorter than a mistake's shortest rest, so that each return is a new go. */
const SITTING_MS = 6 * 3_600_000;

/** One sitting at a task, and what is recorded of it. Neither a reload nor playing it again makes a new one. */
export class Go {
  private last: Mark["result"] | undefined;

  constructor(
    private readonly record: PracticeRecord | undefined,
    private readonly practice: PracticeStore,
    private readonly clock: Clock,
  ) {
    const mark = record?.marks.at(-1);
    if (mark && clock.now() - mark.at < SITTING_MS) this.last = mark.result;
  }

  /** Whether it has had no wrong try and no help. */
  get isClean(): boolean {
    return this.last === undefined || this.last === "solved";
  }

  miss(): void {
    if (this.last === undefined) this.mark("missed");
  }

  finish(): void {
    if (this.last === undefined) this.mark("solved");
    else if (this.last === "missed") this.mark("finished");
  }

  private mark(result: Mark["result"]): void {
    this.last = result;
    if (this.record) void this.practice.add({ ...this.record, marks: [{ at: this.clock.now(), result }] });
  }
}
