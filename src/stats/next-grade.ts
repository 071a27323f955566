import { GRADES, type Grade } from "../attempt/attempt.ts";
import { isUnaidedWin, type Summary } from "./summary.ts";
import { resultsInOrder } from "./totals.ts";

const WINS_TO_MOVE_UP = 3;

export interface Readiness {
  readonly next: Grade;
  /** How many different deals of the present grade were won unaided. */
  readonly wins: number;
}

/**
 * Whether one game's attempts show a player ready to leave a grade. Someone who tried a harder one and came back
 * has answered the question, so the count starts again from there.
 */
export function readiness(summaries: readonly Summary[], grade: Grade): Readiness | undefined {
  const level = GRADES.indexOf(grade);
  const levelOf = ({ origin }: Summary) => (origin.kind === "grade" ? GRADES.indexOf(origin.grade) : -1);
  const results = resultsInOrder(summaries);
  const since = results.slice(results.findLastIndex((result) => levelOf(result) > level) + 1);
  const won = since.filter((result) => levelOf(result) === level && isUnaidedWin(result));
  const wins = new Set(won.map(({ start }) => start)).size;
  const next = GRADES[level + 1];
  return next && wins >= WINS_TO_MOVE_UP ? { next, wins } : undefined;
}
