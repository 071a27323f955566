import { type Line, movesOf } from "../../attempt/line.ts";
import { OpenhandError } from "../../error.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { replay } from "../../games/referee.ts";
import { MOST_MOVES, parseRecord, writeRecord } from "../../notation/record.ts";
import { type Address, dealUrl, recordUrl, type Wanted } from "../address.ts";
import { clearNotes } from "../notes.ts";
import { GAME, reviewing, type Subject } from "../play/page.ts";
import { route } from "../play/routing.ts";
import { recordReview } from "../play/session.ts";
import { type Replayed, startPosition } from "../storage/loading.ts";

function lineOf(start: Position, moves: readonly Move[], automatic: ReadonlySet<number> = new Set()): Line {
  const positions = replay(start, moves);
  const steps = moves.map((move, index) => ({
    move,
    by: automatic.has(index + 1) ? ("auto" as const) : ("player" as const),
    position: positions[index + 1] as Position,
  }));
  return { start, steps };
}

/** `undone` lists lines that were taken back, each as `moves kept:moves tried`, with commas between. */
function parseUndone(text: string | null, start: Position, moves: readonly Move[]): Line[] {
  let total = 0;
  return (text?.split(",") ?? []).map((branch) => {
    const [kept, tried = ""] = branch.split(":");
    const whole = [...moves.slice(0, Number(kept)), ...parseRecord(tried)];
    total += whole.length + 1;
    if (total > MOST_MOVES) throw new OpenhandError("A link can hold at most 20,000 undone moves.");
    return lineOf(start, whole);
  });
}

const subjectOfAttempt = ({ attempt, history }: Replayed): Subject => ({
  deal: attempt,
  line: history.line,
  abandoned: history.abandoned,
});

/** What a review's address shows. A record from a link is not stored, so it counts in nobody's statistics. */
export async function subjectOf({ fragment }: Address, wanted?: Wanted, own?: Replayed): Promise<Subject> {
  if (own) {
    recordReview(own);
    return subjectOfAttempt(own);
  }
  if (!wanted || !fragment.has("moves"))
    throw new OpenhandError("That link does not say which game to review.");
  const start = await startPosition(GAME, wanted.start);
  const moves = parseRecord(fragment.get("moves") ?? "");
  const line = lineOf(start, moves, new Set(fragment.get("auto")?.split(".").map(Number)));
  const at = /^\d+$/.test(fragment.get("at") ?? "")
    ? Math.min(Number(fragment.get("at")), moves.length)
    : undefined;
  return {
    deal: { game: GAME, ...wanted },
    line,
    abandoned: parseUndone(fragment.get("undone"), start, moves),
    at,
  };
}

/** A link to the same review. `undone` holds the abandoned lines that are worth showing. */
export function reviewUrl(
  { deal, line }: Subject,
  at: number,
  undone: readonly { after: number; line: Line }[],
) {
  const auto = line.steps.flatMap((step, index) => (step.by === "auto" ? index + 1 : [])).join(".");
  const branches = undone.map(
    (branch) => `${branch.after}:${writeRecord(movesOf(branch.line).slice(branch.after))}`,
  );
  const extra = {
    ...(auto && { auto }),
    ...(branches.length > 0 && { undone: [...new Set(branches)].join(",") }),
  };
  return recordUrl(deal, movesOf(line), at, extra);
}

export function openReview(replayed: Replayed): void {
  const { attempt, history: played } = replayed;
  recordReview(replayed);
  clearNotes();
  const url = dealUrl(attempt, { moves: writeRecord(movesOf(played.line)) });
  history.pushState({ attempt: attempt.id, isOverTable: true }, "", url);
  reviewing.value = subjectOfAttempt(replayed);
}

/** Back to the table that the review was opened from, or else on to the player's own game. */
export function closeReview(): void {
  if (history.state?.isOverTable) {
    history.back();
  } else {
    history.pushState(null, "", location.pathname);
    void route();
  }
}
