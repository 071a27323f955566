import type { Line } from "../../attempt/line.ts";
import type { FairFinding, FairReview } from "../../coach/fair/review.ts";
import type { Mistake, Review, UndoneMistake } from "../../coach/review.ts";

/** A move that a review has something to say about. */
export interface Finding {
  readonly line: Line;
  /** Counts steps from 1. */
  readonly index: number;
  /** `waiting` is a move that lost in the dark, until it is known to be a mistake or bad luck. */
  readonly kind: "mistake" | "waiting" | "luck";
  /** If it lost the actual deal, or in Golf cost cards. */
  readonly lost?: Mistake | undefined;
  readonly undone?: UndoneMistake | undefined;
  /** If it was made in the dark. */
  readonly fair?: FairFinding | undefined;
}

type TookGuesswork = (line: Line, at: number) => boolean;

/** Those of the final line in order, and then the undone ones. */
export function findingsOf(
  line: Line,
  review: Review,
  fairReview: FairReview | undefined,
  tookGuesswork: TookGuesswork,
): Finding[] {
  const blamed = [...review.mistakes, ...review.undone].map((lost, order): Finding => {
    const undone = review.undone.find((mistake) => mistake === lost);
    const at = { line: undone?.line ?? line, index: lost.index };
    const fair = fairReview?.blamed[order];
    const isWaiting = !fair && tookGuesswork(at.line, at.index - 1);
    return { ...at, kind: isWaiting ? "waiting" : fair?.badLuck ? "luck" : "mistake", lost, undone, fair };
  });
  const misjudged = (fairReview?.misjudged ?? []).map(
    (fair): Finding => ({ line, index: fair.index, kind: "mistake", fair }),
  );
  const final = [...blamed.filter(({ undone }) => !undone), ...misjudged].sort((a, b) => a.index - b.index);
  return [...final, ...blamed.filter(({ undone }) => undone)];
}
