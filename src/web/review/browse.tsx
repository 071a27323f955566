import { ChevronLeft, ChevronRight, Link } from "lucide";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import { aboutChance } from "../../coach/fair/chance-words.ts";
import type { Review } from "../../coach/review.ts";
import type { Move } from "../../games/move.ts";
import { dealUrl } from "../base/address.ts";
import { capitalised } from "../base/format.ts";
import { type Subject, writeSubject } from "../game/subject.ts";
import { useGamePage } from "../stage/game-page.ts";
import { JudgedList, type Judging, JudgingSwitch, useJudgedMoves } from "../stage/judged-moves.tsx";
import { RecordTable } from "../stage/record-table.tsx";
import type { Explained } from "../stage/show-why.tsx";
import { useArrowKeys } from "../stage/use-arrow-keys.ts";
import { clamp } from "../table/layout/geometry.ts";
import type { DrawnMove } from "../table/marks.ts";
import { useCopy } from "../widgets/copying.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { TryAgain } from "../widgets/try-again.tsx";
import { Caption, captionOf, tellingOf } from "./caption.tsx";
import { Chart } from "./chart.tsx";
import type { Finding } from "./findings.ts";
import { ReviewFrame } from "./frame.tsx";
import { lastOpen, type Place, viewAt } from "./place.ts";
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
  readonly findings: readonly Finding[];
  /** As far as they have been found, in a game that hides cards. */
  readonly chances: readonly number[] | undefined;
  readonly waiting: Waiting;
  readonly place: Place;
  readonly onGo: (place: Place) => void;
  readonly explained: Explained | undefined;
  readonly judging: Judging;
  readonly onRetry: (from: Line, move?: Move) => void;
  readonly onShowWhy: (explained: Explained) => void;
  readonly onShow: (from: Line) => void;
}

function Heading({ subject, review, findings, waiting: { progress, failure, askAgain } }: BrowseProps) {
  const verdict = review && verdictOf(review, subject.line, findings);
  return (
    <div class="verdict" role="status">
      <h2>{verdict?.title ?? "Reviewing the game…"}</h2>
      {verdict && <p>{verdict.detail}</p>}
      {failure && <TryAgain text={failure} onRetry={askAgain} />}
      {!failure && (!verdict || progress < 1) && (
        <progress value={progress} aria-label={verdict ? "Chances so far" : "Review so far"} />
      )}
    </div>
  );
}

function Findings({ findings, place, onGo }: BrowseProps) {
  return (
    <div class="chips findings">
      {findings.map((finding, order) => {
        const { line, index, kind, undone } = finding;
        const label = `${nameStep(line, index)}: ${describeHarm(finding)}`;
        const to = { at: undone?.after ?? index - 1, undone };
        return (
          <button
            type="button"
            key={undone ? `undone ${order}` : index}
            class={undone ? "chip finding undone" : "chip finding"}
            data-kind={kind}
            aria-current={to.at === place.at && undone === place.undone}
            onClick={() => onGo(to)}
          >
            {undone ? `Undone, ${label}` : capitalised(label)}
          </button>
        );
      })}
    </div>
  );
}

const NEXT_MOVE = { mistake: "a mistake", waiting: "the turning point", luck: "bad luck" } as const;

function Stepper({ subject: { line }, review, findings, chances, place, onGo }: BrowseProps) {
  const { notices } = useGamePage();
  const { length } = line.steps;
  function step(by: number): void {
    const at = clamp(place.at + by, 0, length);
    const { finding, ...view } = viewAt(line, findings, { at });
    onGo({ at });
    const caption = captionOf({ ...view, finding: undefined })
      .join(" ")
      .trim();
    const chance = chances?.[at];
    const odds = chance === undefined ? "" : ` Chance: ${aboutChance(chance)}.`;
    notices.announce(`${caption}${odds}${finding ? ` The next move was ${NEXT_MOVE[finding.kind]}.` : ""}`);
  }
  useArrowKeys(step);
  return (
    <div class="stepper">
      <IconButton label="Previous move" icon={ChevronLeft} onClick={() => step(-1)} />
      <Chart
        outlook={review?.outlook}
        chances={chances}
        findings={findings}
        length={length}
        at={place.at}
        valueText={captionOf(viewAt(line, findings, place)).join(" ")}
        onSeek={(at) => onGo({ at })}
      />
      <IconButton label="Next move" icon={ChevronRight} onClick={() => step(1)} />
    </div>
  );
}

export function Browse(props: BrowseProps) {
  const { subject, review, findings, chances, place, explained, judging, onRetry, onShow, onShowWhy } = props;
  const copy = useCopy();
  const view = viewAt(subject.line, findings, place);
  const { line, count, finding } = view;
  const position = positionAt(line, count);
  const judged = useJudgedMoves(position, judging);
  const from = lastOpen(view, review, place);
  const tryMove = (move: Move) => onRetry(truncate(line, count), move);
  const telling = tellingOf(view, explained?.why);
  const played = finding && line.steps[count]?.move;
  const drawn: DrawnMove[] = played
    ? [{ move: played, tone: finding.kind === "mistake" ? "mistake" : "played" }]
    : [];
  if (telling?.better) drawn.push({ move: telling.better.move, tone: "advice" });
  const annotations = judging.isOn
    ? { judged: judged.moves }
    : { drawn, named: telling?.cards, turned: telling?.turned };
  const caption = <Caption view={view} telling={telling} chance={chances?.[count]} />;
  const isOnlyFinding = findings.length === 1 && !place.undone && finding?.lost !== undefined;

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
      {!judging.isOn && caption}
      <div class="chips">
        <JudgingSwitch {...judging} />
        {explained && (
          <button type="button" class="chip" onClick={() => onShowWhy(explained)}>
            Show me why
          </button>
        )}
      </div>
      {judging.isOn && <JudgedList position={position} {...judged} onTry={tryMove} />}
      {judging.isOn && caption}
      {review && !isOnlyFinding && <Findings {...props} />}
    </ReviewFrame>
  );
}
