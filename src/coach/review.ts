import { endOf, type Line, positionAt, sharedSteps } from "../attempt/line.ts";
import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { legalMoves, play, positionKey, score } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import type { Verdict } from "../solver/search.ts";
import {
  ask,
  askForLine,
  type Finding,
  findingsByPosition,
  isSettled,
  judge,
  type Outlook,
  outlookOf,
  propagate,
  settle,
} from "./findings.ts";
import type { Inquiry } from "./inquiry.ts";

export type { Outlook };

export interface Mistake {
  /** Counts moves from 1. */
  readonly index: number;
  readonly move: Move;
  /** One move that would have lost nothing. */
  readonly better: Move;
  /** Golf only: the cards that it added to the best score still possible. */
  readonly cost?: number;
}

/** A mistake that the player took back. `index` counts the moves of `line`. */
export interface UndoneMistake extends Mistake {
  /** How many steps `line` shares with the final line. */
  readonly after: number;
  readonly line: Line;
}

export interface Review {
  /** The deal's. */
  readonly verdict: Verdict;
  /** Golf only: the deal's. */
  readonly par?: number;
  /** The line's. */
  readonly score: number;
  readonly mistakes: readonly Mistake[];
  /** The indexes of moves that the solver could not judge. */
  readonly undecided: readonly number[];
  /** At the start, then after each move. */
  readonly outlook: readonly Outlook[];
  readonly undone: readonly UndoneMistake[];
}

type FindingAt = (position: Position) => Finding;

function findingsAlong(line: Line, findingAt: FindingAt, from = 0): Finding[] {
  return [positionAt(line, from), ...line.steps.slice(from).map((step) => step.position)].map(findingAt);
}

function* betterMove(before: Finding, findingAt: FindingAt): Inquiry<Move | undefined> {
  const [first] = yield* askForLine(before);
  // When the solver gives up on a position, its proof is a line of the player's own.
  const keeps = (move: Move) => findingAt(play(before.position, move)).high === before.high;
  return first ?? legalMoves(before.position).find(keeps);
}

/** Judges the moves after the first `from`, whose positions have been settled as far as they can be. */
function* judgeMoves(line: Line, findingAt: FindingAt, from = 0) {
  const findings = findingsAlong(line, findingAt, from);
  const mistakes: Mistake[] = [];
  const undecided: number[] = [];
  for (const [offset, { move }] of line.steps.slice(from).entries()) {
    const index = from + offset + 1;
    const [before, after] = findings.slice(offset, offset + 2) as [Finding, Finding];
    const result = judge(before, after);
    if (result === "kept") continue;
    const better = result === "lost" ? yield* betterMove(before, findingAt) : undefined;
    const cost = gameOf(line.start).hasPar && { cost: after.low - before.low };
    if (better) mistakes.push({ index, move, better, ...cost });
    else undecided.push(index);
  }
  return { mistakes, undecided };
}

/** Equal for the same move in the same position, however a line came to it. */
function mistakeKey(line: Line, { index }: Mistake): string {
  return [index - 1, index].map((count) => positionKey(positionAt(line, count))).join();
}

/** Finds the moves that lost the game, or in Golf cost cards, in a line and in those that Undo abandoned. */
export function* review(
  line: Line,
  abandoned: readonly Line[] = [],
  onProgress?: (done: number) => void,
): Inquiry<Review> {
  const findingAt = findingsByPosition();
  const findings = findingsAlong(line, findingAt);
  const start = findingAt(line.start);
  // An abandoned line usually takes one question, and the final line about six.
  const share = 6 / (6 + abandoned.length);
  yield* settle(findings, (done) => onProgress?.(done * share));
  if (!isSettled(start)) yield* ask(start);

  const branches = abandoned.map((branch) => ({ line: branch, after: sharedSteps(branch, line) }));
  for (const [index, branch] of branches.entries()) {
    yield* settle(findingsAlong(branch.line, findingAt, branch.after));
    onProgress?.(share + ((1 - share) * index) / branches.length);
  }
  propagate(findings);

  const { mistakes, undecided } = yield* judgeMoves(line, findingAt);
  const seen = new Set(mistakes.map((mistake) => mistakeKey(line, mistake)));
  const undone: UndoneMistake[] = [];
  for (const branch of branches) {
    for (const mistake of (yield* judgeMoves(branch.line, findingAt, branch.after)).mistakes) {
      const key = mistakeKey(branch.line, mistake);
      if (!seen.has(key)) undone.push({ ...branch, ...mistake });
      seen.add(key);
    }
  }
  onProgress?.(1);

  const { verdict, best } = outlookOf(start);
  const par = best !== undefined && { par: best };
  return {
    verdict,
    ...par,
    score: score(endOf(line)),
    mistakes,
    undecided,
    outlook: findings.map(outlookOf),
    undone,
  };
}

/** Whether play from `before` to `after` kept a win, or in Golf the best score. A lost game has nothing to lose. */
export function* keepsResult(before: Position, after: Position): Inquiry<"kept" | "lost" | "unknown"> {
  const findings = [before, after].map(findingsByPosition()) as [Finding, Finding];
  yield* settle(findings);
  return judge(...findings);
}
