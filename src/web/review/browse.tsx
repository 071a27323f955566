import { ChevronLeft, ChevronRight, Link } from "lucide";
import { isPlayedOut, turnCount } from "../../attempt/history.ts";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import type { Mistake, Review, UndoneMistake } from "../../coach/review.ts";
import { dealUrl } from "../base/address.ts";
import { capitalised } from "../base/format.ts";
import { type Subject, writeSubject } from "../game/subject.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { clamp } from "../table/layout/geometry.ts";
import type { DrawnMove } from "../table/marks.ts";
import { useCopy } from "../widgets/copying.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { Chart } from "./chart.tsx";
import { RecordTable, ReviewFrame } from "./frame.tsx";
import { useArrowKeys } from "./use-arrow-keys.ts";
import { describeHarm, describeStep, nameStep, verdictOf } from "./verdict.ts";

/** After so many moves of the final line, or just before a mistake that was undone. */
export interface Place {
  readonly at: number;
  readonly undone?: UndoneMistake;
}

/** How the review is coming along, until it is there. */
interface Waiting {
  readonly progress: number;
  readonly failure: string | undefined;
  askAgain(): void;
}

interface BrowseProps {
  readonly subject: Subject;
  readonly review: Review | undefined;
  readonly waiting: Waiting;
  readonly place: Place;
  readonly onGo: (place: Place) => void;
  readonly onRetry: (from: Line) => void;
  readonly onShow: (from: Line) => void;
}

function captionAt(line: Line, count: number, mistake: Mistake | undefined): [string, string] {
  const step = mistake?.index ?? count;
  if (step === 0) return ["", describeStep(line, 0)];
  const total = mistake || line.steps[step - 1]?.by === "auto" ? "" : ` of ${turnCount(line)}`;
  const cost = mistake?.cost === undefined ? "" : ` It cost ${counted(mistake.cost, "card")}.`;
  return [`${capitalised(nameStep(line, step))}${total}:`, describeStep(line, step) + cost];
}

function Heading({ subject, review, waiting: { progress, failure, askAgain } }: BrowseProps) {
  const { seesMore } = useCoaching().coach;
  const verdict = review && verdictOf(review, subject.line, seesMore);
  const pending = failure ? (
    <button type="button" class="button small" onClick={askAgain}>
      Try again
    </button>
  ) : (
    <progress value={progress} aria-label="Review so far" />
  );
  return (
    <div class="verdict" role="status">
      <h2>{verdict?.title ?? failure ?? "Reviewing the game…"}</h2>
      {verdict ? <p>{verdict.detail}</p> : pending}
    </div>
  );
}

function Findings({ subject, review, place, onGo }: BrowseProps & { readonly review: Review }) {
  const { seesMore } = useCoaching().coach;
  const describe = (line: Line, mistake: Mistake) =>
    `${nameStep(line, mistake.index)}: ${describeHarm(line, mistake, seesMore)}`;
  const final = review.mistakes.map((mistake) => ({
    label: capitalised(describe(subject.line, mistake)),
    to: { at: mistake.index - 1 } as Place,
  }));
  const undone = review.undone.map((mistake) => ({
    label: `Undone, ${describe(mistake.line, mistake)}`,
    to: { at: mistake.after, undone: mistake },
  }));
  return (
    <div class="findings">
      {[...final, ...undone].map(({ label, to }, index) => (
        <button
          type="button"
          key={`${index}${label}`}
          class={to.undone ? "finding undone" : "finding"}
          aria-current={to.at === place.at && to.undone === place.undone}
          onClick={() => onGo(to)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function Browse(props: BrowseProps) {
  const { subject, review, place, onGo, onRetry, onShow } = props;
  const { notices } = useGamePage();
  const copy = useCopy();
  const { length } = subject.line.steps;
  const mistakeAfter = (at: number) => review?.mistakes.find(({ index }) => index === at + 1);
  const mistake = place.undone ?? mistakeAfter(place.at);
  const line = place.undone?.line ?? subject.line;
  const count = place.undone ? place.undone.index - 1 : place.at;
  const position = positionAt(line, count);
  const [lead, caption] = captionAt(line, count, mistake);
  const drawn: DrawnMove[] = mistake
    ? [
        { move: mistake.move, tone: "mistake" },
        { move: mistake.better, tone: "advice" },
      ]
    : [];

  function step(by: number): void {
    const at = clamp(place.at + by, 0, length);
    onGo({ at });
    notices.announce(
      `${captionAt(subject.line, at, undefined).join(" ").trim()}${mistakeAfter(at) ? " The next move was a mistake." : ""}`,
    );
  }
  useArrowKeys(step);

  // From a lost position there is nothing to try or show, so both start from the last one that was not.
  const lastOpen = review?.outlook.findLastIndex(
    ({ verdict, best }, at) =>
      at <= count &&
      (at < length || !isPlayedOut(position)) &&
      (verdict === "winnable" || best !== undefined),
  );
  const from = place.undone
    ? truncate(line, count)
    : lastOpen !== undefined && lastOpen >= 0 && truncate(line, lastOpen);

  const copyLink = () =>
    copy(dealUrl(subject.deal, writeSubject({ ...subject, at: place.at })), "Link to this review copied.");
  const actions = (
    <>
      <button type="button" class="button primary" disabled={!from} onClick={() => from && onRetry(from)}>
        Try again from here
      </button>
      <button type="button" class="button" disabled={!from} onClick={() => from && onShow(from)}>
        Show me
      </button>
      <IconButton label="Copy link" icon={Link} onClick={copyLink} />
    </>
  );

  return (
    <ReviewFrame
      deal={subject.deal}
      table={<RecordTable deal={subject.deal} line={line} count={count} drawn={drawn} />}
      actions={actions}
    >
      <Heading {...props} />
      <div class="stepper">
        <IconButton label="Previous move" icon={ChevronLeft} onClick={() => step(-1)} />
        <Chart
          outlook={review?.outlook}
          mistakes={review?.mistakes ?? []}
          undoneAt={[...new Set(review?.undone.map(({ after }) => after))]}
          length={length}
          at={place.at}
          valueText={`${lead} ${caption}`}
          onSeek={(at) => onGo({ at })}
        />
        <IconButton label="Next move" icon={ChevronRight} onClick={() => step(1)} />
      </div>
      <div class="caption">
        <p class={mistake && "played"}>
          <strong>{lead}</strong> {caption}
        </p>
        {mistake && (
          <p class="better">
            <strong>Better:</strong> {describeMove(position, mistake.better)}.
          </p>
        )}
      </div>
      {review && <Findings {...props} review={review} />}
    </ReviewFrame>
  );
}
