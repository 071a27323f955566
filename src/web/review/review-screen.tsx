import { useEffect, useMemo, useState } from "preact/hooks";
import { endOf, type Line } from "../../attempt/line.ts";
import type { Move } from "../../games/move.ts";
import type { Subject } from "../game/subject.ts";
import { useCoaching } from "../stage/game-page.ts";
import { Retry } from "../stage/retry.tsx";
import { type Explained, ShowWhy } from "../stage/show-why.tsx";
import { Browse } from "./browse.tsx";
import { findingsOf } from "./findings.ts";
import { ReviewFrame } from "./frame.tsx";
import { openingPlace, type Place, useExplanation, viewAt } from "./place.ts";
import { ShowMe } from "./show-me.tsx";
import { useRetry } from "./use-retry.ts";
import { useReviews } from "./use-reviews.ts";

export function ReviewScreen({ subject }: { readonly subject: Subject }) {
  const { analyst, reviews } = useCoaching();
  const { line, abandoned } = subject;
  const { review, fair, ...waiting } = useReviews(subject);
  const findings = useMemo(
    () => (review ? findingsOf(line, review, fair, (from, at) => analyst.fair.tookGuesswork(from, at)) : []),
    [review, fair?.blamed.length, fair?.misjudged.length],
  );
  const [chosen, choose] = useState<Place>();
  const [shown, setShown] = useState<Line>();
  const [demonstrated, setDemonstrated] = useState<Explained>();
  const [isJudging, setJudging] = useState(false);
  const judging = { isOn: isJudging, toggle: () => setJudging(!isJudging) };
  const { retry, tryFrom } = useRetry(subject);
  const asked =
    subject.at === undefined
      ? undefined
      : { at: subject.at, undone: review?.undone[(subject.finding ?? 0) - 1] };
  const place = chosen ?? asked ?? openingPlace(line, review);
  const explained = useExplanation(viewAt(line, findings, place), review);

  function show(from: Line): void {
    setShown(from);
    reviews.enterPart("show");
  }
  function showWhy(what: Explained): void {
    setDemonstrated(what);
    reviews.enterPart("why");
  }
  function startRetry(from: Line, move?: Move): void {
    tryFrom(from, move);
    reviews.enterPart("retry");
  }
  useEffect(() => {
    if (explained && subject.showsWhy && !demonstrated) showWhy(explained);
  }, [explained]);

  // Once the review is in, a link needs only the abandoned lines that hold a finding.
  const linked = {
    ...subject,
    abandoned: review?.undone.map((mistake) => mistake.line) ?? abandoned,
    at: chosen?.at ?? subject.at,
    finding: review ? place.undone && review.undone.indexOf(place.undone) + 1 : subject.finding,
  };
  useEffect(() => reviews.showInAddress(linked), [review, linked.at, linked.finding]);

  // A reload keeps only the retry, so a part may be open and have nothing to show.
  const hasContent: Record<string, unknown> = { show: shown, why: demonstrated, retry };
  const top = reviews.openParts.value.findLast((part) => hasContent[part]);
  const frame = (part: string) => ({ deal: subject.deal, onDone: () => reviews.leavePart(part) });
  if (shown && top === "show") return <ShowMe {...frame("show")} from={endOf(shown)} />;
  if (demonstrated && top === "why")
    return <ShowWhy Frame={ReviewFrame} {...frame("why")} {...demonstrated} />;
  if (retry && top === "retry")
    return (
      <Retry
        Frame={ReviewFrame}
        {...frame("retry")}
        {...retry}
        judging={judging}
        onShow={show}
        onShowWhy={showWhy}
      />
    );
  return (
    <Browse
      subject={linked}
      review={review}
      findings={findings}
      chances={fair?.chances}
      waiting={waiting}
      place={place}
      explained={explained}
      judging={judging}
      onGo={choose}
      onRetry={startRetry}
      onShow={show}
      onShowWhy={showWhy}
    />
  );
}
