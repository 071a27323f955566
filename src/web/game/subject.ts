import type { Deal } from "../../attempt/attempt.ts";
import { type Line, type Step, sharedSteps } from "../../attempt/line.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { OpenhandError } from "../../error.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { replay } from "../../games/referee.ts";
import { MOST_MOVES, parseRecord, writeRecord } from "../../notation/record.ts";
import type { Address } from "../base/address.ts";
import type { AttemptStore } from "../storage/attempts.ts";

/** A game to step through: one of the player's attempts, or a record from a link. */
export interface Subject {
  readonly deal: Deal;
  readonly line: Line;
  readonly abandoned: readonly Line[];
  /** How many steps in to open. Without it, the review opens on the first mistake. */
  readonly at?: number | undefined;
  /** Which of the findings in abandoned lines to open on, from 1. */
  readonly finding?: number | undefined;
  /** Whether to begin by playing out why the move made there fails. */
  readonly showsWhy?: boolean;
}

export type Opening = Pick<Subject, "at" | "showsWhy">;

const AUTOMATIC = "*";

/** The game as it stands on the table. */
export function subjectInPlay({ attempt, history }: Replayed): Subject {
  return { deal: attempt, line: history.line, abandoned: history.abandoned };
}

/** The game as statistics count it: its best finish, if it has one. */
function subjectAtBest({ attempt, history: { line, abandoned, finish } }: Replayed): Subject {
  return { deal: attempt, line: finish?.line ?? line, abandoned: [...abandoned, line] };
}

function lineOf(start: Position, moves: readonly Move[], isAutomatic: (index: number) => boolean): Line {
  const positions = replay(start, moves);
  const stepOf = (move: Move, index: number): Step => ({
    move,
    by: isAutomatic(index) ? "auto" : "player",
    position: positions[index + 1] as Position,
  });
  return { start, steps: moves.map(stepOf) };
}

/** `undone` lists lines that were taken back, each as `moves kept:moves tried`, with commas between. */
function parseUndone(text: string | null, line: Line): Line[] {
  let total = 0;
  return (text?.split(",") ?? []).map((branch) => {
    const [count, tried = ""] = branch.split(":");
    const kept = line.steps.slice(0, Number(count));
    const moves = [...kept.map(({ move }) => move), ...parseRecord(tried.replaceAll(AUTOMATIC, ""))];
    total += moves.length + 1;
    if (total > MOST_MOVES) throw new OpenhandError("A link can hold at most 20,000 undone moves.");
    const automatic = [
      ...kept.map(({ by }) => by === "auto"),
      ...tried
        .trim()
        .split(/\s+/)
        .map((word) => word.startsWith(AUTOMATIC)),
    ];
    return lineOf(line.start, moves, (index) => automatic[index] === true);
  });
}

/** The latest first, for as long as a link can hold them. Lines that only go part of another's way are left out. */
function writeUndone({ line, abandoned }: Subject): string {
  const written: Line[] = [line];
  const branches: string[] = [];
  let total = 0;
  for (const branch of abandoned.toReversed()) {
    if (written.some((other) => sharedSteps(branch, other) === branch.steps.length)) continue;
    total += branch.steps.length + 1;
    if (total > MOST_MOVES) break;
    const kept = sharedSteps(branch, line);
    const tried = branch.steps.slice(kept).map(({ move, by }) => (by === "auto" ? AUTOMATIC : "") + move);
    written.push(branch);
    branches.unshift(`${kept}:${tried.join(" ")}`);
  }
  return branches.join(",");
}

function parseSubject(deal: Deal, start: Position, fragment: URLSearchParams): Subject {
  const moves = parseRecord(fragment.get("moves") ?? "", start);
  const automatic = new Set(fragment.get("auto")?.split(".").map(Number));
  const line = lineOf(start, moves, (index) => automatic.has(index + 1));
  const at = fragment.get("at") ?? "";
  return {
    deal,
    line,
    finding: Number(fragment.get("finding")) || undefined,
    abandoned: parseUndone(fragment.get("undone"), line),
    at: /^\d+$/.test(at) ? Math.min(Number(at), moves.length) : undefined,
  };
}

/** The review that an address asks for. `own` is the attempt that it or its history entry names. See docs/hosting.md. */
export async function subjectAt(
  { attempt, fragment }: Address,
  store: AttemptStore,
  deal?: Deal,
  own?: Replayed,
): Promise<Subject> {
  if (own && (attempt || !fragment.has("moves"))) return subjectAtBest(own);
  if (deal && fragment.has("moves"))
    return parseSubject(deal, await store.startPosition(deal.game, deal.start), fragment);
  throw new OpenhandError(
    attempt
      ? "That link names a game that is kept in another browser. To share a review, open it there and use Copy link."
      : "That link does not say which game to review.",
  );
}

/** The fragment that gives the same review in any browser. */
export function writeSubject(subject: Subject): Record<string, string> {
  const { steps } = subject.line;
  const auto = steps.flatMap((step, index) => (step.by === "auto" ? index + 1 : [])).join(".");
  const undone = writeUndone(subject);
  return {
    moves: writeRecord(steps.map(({ move }) => move)),
    ...(subject.at !== undefined && { at: String(subject.at) }),
    ...(auto && { auto }),
    ...(undone && { undone }),
    ...(subject.finding && { finding: String(subject.finding) }),
  };
}
