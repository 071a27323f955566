import { useState } from "preact/hooks";
import type { Line } from "../../attempt/line.ts";
import type { FairReview } from "../../coach/fair/review.ts";
import type { Review } from "../../coach/review.ts";
import { useCoaching } from "../stage/game-page.ts";
import { useLoaded } from "../widgets/use-loaded.ts";

const NOT_BEGUN: FairReview = { blamed: [], misjudged: [], chances: [], done: 0 };

/** The fair review as far as it has got. It follows the exact one, in a game that hides cards. */
export function useFairReview(line: Line, review: Review | undefined) {
  const { fair: analyst } = useCoaching().analyst;
  const [progress, setProgress] = useState<{ of: Review; soFar: FairReview }>();
  const of = analyst.hidesCards(line.start.game) ? review : undefined;
  const { failure, retry } = useLoaded(
    async (signal) => {
      if (!of) return;
      const note = (soFar: FairReview) => signal.aborted || setProgress({ of, soFar });
      note(await analyst.review(line, of, note, signal));
    },
    [of],
  );
  return { fair: of && (progress?.of === of ? progress.soFar : NOT_BEGUN), failure, retry };
}
