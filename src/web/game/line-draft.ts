import * as v from "valibot";
import { historyOf } from "../../attempt/history.ts";
import { type Line, truncate } from "../../attempt/line.ts";
import { parseLog, writeLog } from "../../attempt/log-text.ts";
import { OpenhandError } from "../../error.ts";
import type { Position } from "../../games/position.ts";
import type { LocalValues } from "../storage/local.ts";

/** What it belongs to, its whole line, and the step at which the player set out. */
const draftShape = v.object({ review: v.string(), log: v.string(), from: v.number() });

/** A line as a log, which keeps who made each move. */
export const writeLine = ({ steps }: Line) =>
  writeLog(steps.map(({ move, by }) => ({ type: "move", move, by, clock: 0 })));

/** Moves that count for nothing, but must survive Back and a reload. Only the latest line of each `name` is kept. */
export class LineDraft {
  private readonly key: string;

  constructor(
    private readonly local: LocalValues,
    name: "retry" | "exercise",
    private readonly subject: string,
  ) {
    this.key = `openhand:draft:${name}`;
  }

  read(start: Position): { from: Line; tried: Line } | undefined {
    const draft = this.local.read(this.key);
    if (!v.is(draftShape, draft) || draft.review !== this.subject) return undefined;
    try {
      const tried = historyOf(start, parseLog(draft.log)).line;
      return { from: truncate(tried, draft.from), tried };
    } catch (error) {
      if (error instanceof OpenhandError) return undefined;
      throw error;
    }
  }

  write(from: Line, tried: Line): void {
    this.local.write(this.key, { review: this.subject, log: writeLine(tried), from: from.steps.length });
  }
}
