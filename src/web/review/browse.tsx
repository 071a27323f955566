import { ChevronLeft, ChevronRight, Link } from "lucide";
import { isPlayedOut } from "../../attempt/history.ts";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import type { Mistake, Review, UndoneMistake } from "../../coach/review.ts";
import { announce, passingNote } from "../notes.ts";
import { copyText } from "../panels/copying.tsx";
import { IconButton } from "../panels/icon.tsx";
import type { Subject } from "../play/page.ts";
import type { DrawnMove } from "../table/arrows.tsx";
import { clamp } from "../table/layout/geometry.ts";
import { Chart } from "./chart.tsx";
import { Stage } from "./stage.tsx";
import { reviewUrl } from "./subject.ts";
import { useArrowKeys } from "./use-arrow-keys.ts";
import { describeHarm, describeStep, verdictOf } from "./verdict.ts";

/** After so many moves of the final line, or just before a mistake that was undone. */
export interface Place {
  readonly at: number;
  readonly undone?: UndoneMistake;
}

interface BrowseProps {
  readonly subject: Subject;
  readonly review: Review | undefined;
  readonly progress: number;
  readonly place: Place;
  readonly onGo: (place: Place) => void;
  readonly onRetry: (from: Line) => void;
  readonly onShow: (from: Line) => void;
}

function captionAt(line: Line, count: number, mistake: Mistake | undefined): [string, string] {
  if (!mistake) return [count > 0 ? `Move ${count} of ${line.steps.length}:` : "", describeStep(line, count)];
  const cost = mistake.cost === undefined ? "" : ` It cost ${counted(mistake.cost, "card")}.`;
  return [`Move ${mistake.index}:`, describeStep(line, mistake.index) + cost];
}

function Findings({ subject, review, place, onGo }: BrowseProps & { readonly review: Review }) {
  const final = review.mistakes.map((mistake) => ({
    label: `Move ${mistake.index}: ${describeHarm(subject.line, mistake)}`,
    to: { at: mistake.index - 1 } as Place,
  }));
  const undone = review.undone.map((mistake) => ({
    label: `Undone, move ${mistake.index}: ${describeHarm(mistake.line, mistake)}`,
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
  const { subject, review, progress, place, onGo, onRetry, onShow } = props;
  const { length } = subject.line.steps;
  const mistakeAfter = (at: number) => review?.mistakes.find(({ index }) => index === at + 1);
  const mistake = place.undone ?? mistakeAfter(place.at);
  const line = place.undone?.line ?? subject.line;
  const count = place.undone ? place.undone.index - 1 : place.at;
  const position = positionAt(line, count);
  const [lead, caption] = captionAt(line, count, mistake);
  const verdict = review && verdictOf(review, subject.line);
  const drawn: DrawnMove[] = mistake
    ? [
        { move: mistake.move, tone: "mistake" },
        { move: mistake.better, tone: "advice" },
      ]
    : [];

  function step(by: number): void {
    const at = clamp(place.at + by, 0, length);
    onGo({ at });
    announce(`${describeStep(subject.line, at)}${mistakeAfter(at) ? " The next move was a mistake." : ""}`);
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

  return (
    <Stage subject={subject} position={position} drawn={drawn}>
      <div class="verdict" role="status">
        <h2>{verdict?.title ?? "Reviewing the game…"}</h2>
        {verdict ? <p>{verdict.detail}</p> : <progress value={progress} aria-label="Review so far" />}
      </div>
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
        {passingNote.value && <p class="passing">{passingNote.value.text}</p>}
      </div>
      {review && <Findings {...props} review={review} />}
      <div class="actions">
        <button type="button" class="button primary" disabled={!from} onClick={() => from && onRetry(from)}>
          Try again from here
        </button>
        <button type="button" class="button" disabled={!from} onClick={() => from && onShow(from)}>
          Show me
        </button>
        <IconButton
          label="Copy link"
          icon={Link}
          onClick={() =>
            copyText(reviewUrl(subject, place.at, review?.undone ?? []), "Link to this review copied.")
          }
        />
      </div>
    </Stage>
  );
}
