import { useEffect, useRef, useState } from "preact/hooks";
import { endOf, type Line } from "../../attempt/line.ts";
import type { Subject } from "../game/subject.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { useLoaded } from "../widgets/use-loaded.ts";
import { Browse } from "./browse.tsx";
import { openingPlace, type Place, useExplanation, viewAt } from "./place.ts";
import { Retry } from "./retry.tsx";
import { ShowMe } from "./show-me.tsx";
import { type Explained, ShowWhy } from "./show-why.tsx";
import { useRetry } from "./use-retry.ts";

export function ReviewScreen({ subject }: { readonly subject: Subject }) {
  const { navigation } = useGamePage();
  const { analyst } = useCoaching();
  const { line, abandoned } = subject;
  const [progress, setProgress] = useState(0);
  const {
    value: review,
    failure,
    retry: askAgain,
  } = useLoaded((signal) => analyst.review(line, abandoned, setProgress, signal), [subject]);
  const [chosen, choose] = useState<Place>();
  const [showing, show] = useState<Line>();
  const [demonstrated, demonstrate] = useState<Explained>();
  const [isJudging, setJudging] = useState(false);
  const judging = { isOn: isJudging, toggle: () => setJudging(!isJudging) };
  const { retry, tryFrom, leave } = useRetry(subject);
  const asked = subject.at === undefined ? undefined : { at: subject.at };
  const place = chosen ?? asked ?? openingPlace(line, review);
  const explained = useExplanation(viewAt(line, review, place), review);
  const owesDemonstration = useRef(subject.showsWhy);
  useEffect(() => {
    if (!explained || !owesDemonstration.current) return;
    owesDemonstration.current = false;
    demonstrate(explained);
  }, [explained]);
  // Once the review is in, a link needs only the abandoned lines that hold a finding.
  const linked = {
    ...subject,
    abandoned: review?.undone.map((mistake) => mistake.line) ?? abandoned,
    at: chosen?.at ?? subject.at,
  };
  useEffect(() => navigation.showInAddress(linked), [review, linked.at]);

  if (showing) return <ShowMe deal={subject.deal} from={endOf(showing)} onDone={() => show(undefined)} />;
  if (demonstrated)
    return <ShowWhy deal={subject.deal} {...demonstrated} onDone={() => demonstrate(undefined)} />;
  if (retry)
    return (
      <Retry
        deal={subject.deal}
        {...retry}
        judging={judging}
        onDone={leave}
        onShow={show}
        onShowWhy={demonstrate}
      />
    );
  return (
    <Browse
      subject={linked}
      review={review}
      waiting={{ progress, failure, askAgain }}
      place={place}
      explained={explained}
      judging={judging}
      onShowWhy={demonstrate}
      onGo={choose}
      onRetry={tryFrom}
      onShow={show}
    />
  );
}
