import { ChevronLeft, ChevronRight, Link } from "lucide";
import { turnCount } from "../../attempt/history.ts";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import { cardName, cardSign, counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import type { Mistake, Review } from "../../coach/review.ts";
import type { Move } from "../../games/move.ts";
import { dealUrl } from "../base/address.ts";
import { capitalised } from "../base/format.ts";
import { describeStep } from "../game/step-words.ts";
import { type Subject, writeSubject } from "../game/subject.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { RecordTable } from "../stage/record-table.tsx";
import type { Explained } from "../stage/show-why.tsx";
import { useArrowKeys } from "../stage/use-arrow-keys.ts";
import { clamp } from "../table/layout/geometry.ts";
import type { DrawnMove } from "../table/marks.ts";
import { useCopy } from "../widgets/copying.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { Signs } from "../widgets/signs.tsx";
import { TryAgain } from "../widgets/try-again.tsx";
import { Chart } from "./chart.tsx";
import { ReviewFrame } from "./frame.tsx";
import { JudgedList, type Judging, JudgingSwitch, useJudgedMoves } from "./judged-moves.tsx";
import { lastOpen, type Place, type View, viewAt } from "./place.ts";
import { describeHarm, nameStep, verdictOf } from "./verdict.ts";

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
  readonly explained: Explained | undefined;
  readonly judging: Judging;
  readonly onRetry: (from: Line, move?: Move) => void;
  readonly onShowWhy: (explained: Explained) => void;
  readonly onShow: (from: Line) => void;
}

function captionOf({ line, count, mistake }: View, nameOf = cardName): [string, string] {
  const step = mistake?.index ?? count;
  if (step === 0) return ["", describeStep(line, 0)];
  const total = mistake || line.steps[step - 1]?.by === "auto" ? "" : ` of ${turnCount(line)}`;
  const cost = mistake?.cost === undefined ? "" : ` It cost ${counted(mistake.cost, "card")}.`;
  return [`${capitalised(nameStep(line, step))}${total}:`, describeStep(line, step, nameOf) + cost];
}

function Heading({ subject, review, waiting: { progress, failure, askAgain } }: BrowseProps) {
  const { seesMore } = useCoaching().analyst;
  const verdict = review && verdictOf(review, subject.line, seesMore);
  const pending = failure ? (
    <TryAgain text={failure} onRetry={askAgain} />
  ) : (
    <progress value={progress} aria-label="Review so far" />
  );
  return (
    <div class="verdict" role="status">
      <h2>{verdict?.title ?? "Reviewing the game…"}</h2>
      {verdict ? <p>{verdict.detail}</p> : pending}
    </div>
  );
}

function Findings({ subject, review, place, onGo }: BrowseProps & { readonly review: Review }) {
  const { seesMore } = useCoaching().analyst;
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
    <div class="chips findings">
      {[...final, ...undone].map(({ label, to }, index) => (
        <button
          type="button"
          key={`${index}${label}`}
          class={to.undone ? "chip finding undone" : "chip finding"}
          aria-current={to.at === place.at && to.undone === place.undone}
          onClick={() => onGo(to)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function Caption({ view, explained }: { readonly view: View; readonly explained: Explained | undefined }) {
  const { line, count, mistake } = view;
  const [lead, caption] = captionOf(view, cardSign);
  const better = explained?.why.better;
  return (
    <div class="caption">
      <p class={mistake && "played"}>
        <strong>{lead}</strong> <Signs text={caption} />{" "}
        <span class="why" aria-live="polite">
          {explained && <Signs text={explained.why.text} />}
        </span>
      </p>
      {better && (
        <p class="better">
          <strong>Better:</strong>{" "}
          <Signs
            text={`${describeMove(positionAt(line, count), better.move, cardSign)}, which ${better.purpose}.`}
          />
        </p>
      )}
    </div>
  );
}

function Stepper({ subject: { line }, review, place, onGo }: BrowseProps) {
  const { notices } = useGamePage();
  const { length } = line.steps;
  function step(by: number): void {
    const at = clamp(place.at + by, 0, length);
    const { mistake, ...view } = viewAt(line, review, { at });
    onGo({ at });
    const caption = captionOf({ ...view, mistake: undefined })
      .join(" ")
      .trim();
    notices.announce(`${caption}${mistake ? " The next move was a mistake." : ""}`);
  }
  useArrowKeys(step);
  return (
    <div class="stepper">
      <IconButton label="Previous move" icon={ChevronLeft} onClick={() => step(-1)} />
      <Chart
        outlook={review?.outlook}
        mistakes={review?.mistakes ?? []}
        undoneAt={[...new Set(review?.undone.map(({ after }) => after))]}
        length={length}
        at={place.at}
        valueText={captionOf(viewAt(line, review, place)).join(" ")}
        onSeek={(at) => onGo({ at })}
      />
      <IconButton label="Next move" icon={ChevronRight} onClick={() => step(1)} />
    </div>
  );
}

export function Browse(props: BrowseProps) {
  const { subject, review, place, explained, judging, onRetry, onShow, onShowWhy } = props;
  const copy = useCopy();
  const view = viewAt(subject.line, review, place);
  const { line, count, mistake } = view;
  const position = positionAt(line, count);
  const judged = useJudgedMoves(position, judging);
  const from = lastOpen(view, review, place);
  const tryMove = (move: Move) => onRetry(truncate(line, count), move);
  const better = explained?.why.better;
  const drawn: DrawnMove[] = mistake ? [{ move: mistake.move, tone: "mistake" }] : [];
  if (better) drawn.push({ move: better.move, tone: "advice" });
  const annotations = judging.isOn ? { judged: judged.moves } : { drawn, named: explained?.why.cards };

  const isOnlyFinding = review?.mistakes.length === 1 && review.undone.length === 0 && mistake !== undefined;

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
      table={
        <RecordTable
          deal={subject.deal}
          line={line}
          count={count}
          annotations={annotations}
          onBranch={tryMove}
        />
      }
      controls={<Stepper {...props} />}
      actions={actions}
    >
      <Heading {...props} />
      {!judging.isOn && <Caption view={view} explained={explained} />}
      <div class="chips">
        <JudgingSwitch {...judging} />
        {explained && (
          <button type="button" class="chip" onClick={() => onShowWhy(explained)}>
            Show me why
          </button>
        )}
      </div>
      {judging.isOn && <JudgedList position={position} {...judged} onTry={tryMove} />}
      {judging.isOn && <Caption view={view} explained={explained} />}
      {review && !isOnlyFinding && <Findings {...props} review={review} />}
    </ReviewFrame>
  );
}
