import { useEffect, useState } from "preact/hooks";
import type { Line } from "../../attempt/line.ts";
import type { Subject } from "../game/subject.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { useLoaded } from "../widgets/use-loaded.ts";
import { Browse, type Place } from "./browse.tsx";
import { Retry } from "./retry.tsx";
import { ShowMe } from "./show-me.tsx";
import { useRetry } from "./use-retry.ts";

export function ReviewScreen({ subject }: { readonly subject: Subject }) {
  const { navigation } = useGamePage();
  const { coach } = useCoaching();
  const { line, abandoned } = subject;
  const [progress, setProgress] = useState(0);
  const {
    value: review,
    failure,
    retry: askAgain,
  } = useLoaded((signal) => coach.review(line, abandoned, setProgress, signal), [subject]);
  const [chosen, choose] = useState<Place>();
  const [showing, show] = useState<Line>();
  const { retry, tryFrom, leave } = useRetry(subject);
  const firstMistake = review?.mistakes[0];
  const place = chosen ?? { at: subject.at ?? (firstMistake ? firstMistake.index - 1 : line.steps.length) };
  // Once the review is in, a link needs only the abandoned lines that hold a finding.
  const linked = {
    ...subject,
    abandoned: review?.undone.map((mistake) => mistake.line) ?? abandoned,
    at: chosen?.at ?? subject.at,
  };
  useEffect(() => navigation.showInAddress(linked), [review, linked.at]);

  if (showing) return <ShowMe deal={subject.deal} from={showing} onDone={() => show(undefined)} />;
  if (retry) return <Retry deal={subject.deal} {...retry} onDone={leave} onShow={show} />;
  return (
    <Browse
      subject={linked}
      review={review}
      waiting={{ progress, failure, askAgain }}
      place={place}
      onGo={choose}
      onRetry={tryFrom}
      onShow={show}
    />
  );
}
