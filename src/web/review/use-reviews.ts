import { useState } from "preact/hooks";
import type { FairReview } from "../../coach/fair/review.ts";
import type { Review } from "../../coach/review.ts";
import { nextTask } from "../base/tasks.ts";
import type { Subject } from "../game/subject.ts";
import { useCoaching } from "../stage/game-page.ts";
import { useLoaded } from "../widgets/use-loaded.ts";

const NOT_BEGUN: FairReview = { blamed: [], misjudged: [], chances: [], done: 0 };

interface Reviews {
  readonly review?: Review;
  /** It follows the exact one, in a game that hides cards. */
  readonly fair?: FairReview | undefined;
  /** Of the one under way, from 0 to 1. */
  readonly progress: number;
}

/** The exact review and the fair one, as far as they have got. */
export function useReviews(subject: Subject) {
  const { analyst } = useCoaching();
  const [soFar, setSoFar] = useState<Reviews>({ progress: 0 });
  const { failure, retry } = useLoaded(
    async (signal) => {
      const { line, abandoned } = subject;
      const note = (news: Partial<Reviews>) => signal.aborted || setSoFar((old) => ({ ...old, ...news }));
      const review = await analyst.review(line, abandoned, (progress) => note({ progress }), signal);
      if (!analyst.fair.hidesCards(line.start.game)) return note({ review, fair: undefined, progress: 1 });
      let fair = NOT_BEGUN;
      const noteFair = (latest = fair) => {
        fair = latest;
        note({ review, fair, progress: fair.done });
      };
      // The worker is asked first, so that it weighs the losing move while the verdict is drawn.
      return Promise.all([
        analyst.fair.review(line, review, noteFair, signal).then(noteFair),
        nextTask().then(() => noteFair()),
      ]);
    },
    [subject],
  );
  return { ...soFar, failure, askAgain: retry };
}
