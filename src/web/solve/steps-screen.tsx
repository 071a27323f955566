import { useMemo, useState } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import { cardSign, counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { describeGoal, stagesOf } from "../../coach/stages.ts";
import { type Move, sameMove } from "../../games/move.ts";
import { capitalised } from "../base/format.ts";
import { RecordTable } from "../stage/record-table.tsx";
import { Stages } from "../stage/stages.tsx";
import { useArrowKeys } from "../stage/use-arrow-keys.ts";
import { clamp } from "../table/layout/geometry.ts";
import { Signs } from "../widgets/signs.tsx";
import { SolveFrame, StepButtons } from "./frame.tsx";
import { whereabouts } from "./instructions.ts";

interface StepsProps {
  readonly deal: Deal;
  readonly line: Line;
  readonly par: number;
  readonly step: number;
  readonly onStep: (step: number) => void;
  /** For Back at the first step, if moves were made before it. */
  readonly onBefore: (() => void) | undefined;
  readonly onTry: (from: Line, move?: Move) => void;
}

function endingOf({ steps }: Line, par: number): string {
  if (par > 0) return `No more can be cleared: ${counted(par, "card")} left`;
  return steps.length > 0 ? "Solved" : "This board is already won";
}

/** A solution, one move at a time. */
export function StepsScreen({ deal, line, par, step, onStep, onBefore, onTry }: StepsProps) {
  const { start, steps } = line;
  const stages = useMemo(
    () =>
      stagesOf(
        start,
        steps.map(({ move }) => move),
      ),
    [line],
  );
  const [isListing, setListing] = useState(false);
  const goTo = (wanted: number) => onStep(clamp(wanted, 0, steps.length));
  useArrowKeys((by) => goTo(step + by));
  const position = positionAt(line, step);
  const move = steps[step]?.move;
  const goal = stages.find(({ to }) => step < to)?.goal;
  const verdict = par > 0 ? `The best play leaves ${counted(par, "card")}` : "This can be won";
  const chips = (
    <div class="chips">
      <button type="button" class="chip" aria-pressed={isListing} onClick={() => setListing(!isListing)}>
        All the moves
      </button>
      {move && (
        <button type="button" class="chip" onClick={() => onTry(truncate(line, step))}>
          Try my own
        </button>
      )}
    </div>
  );
  return (
    <SolveFrame
      deal={deal}
      table={
        <RecordTable
          deal={deal}
          line={line}
          count={step}
          annotations={{ drawn: move && [{ move, tone: "advice" }] }}
          onBranch={(own) =>
            move && sameMove(own, move) ? goTo(step + 1) : onTry(truncate(line, step), own)
          }
        />
      }
      controls={steps.length > 0 && chips}
      actions={
        <StepButtons
          onBack={step > 0 ? () => goTo(step - 1) : onBefore}
          onNext={move && (() => goTo(step + 1))}
        />
      }
    >
      <div class="following" data-listing={isListing}>
        <div class="verdict" role="status">
          <p>
            {goal && (
              <Signs
                text={
                  step === 0
                    ? `${verdict}, in ${counted(steps.length, "move")}.`
                    : `${step + 1} of ${steps.length}. ${describeGoal(goal)}.`
                }
              />
            )}
          </p>
          <h2>
            <Signs text={move ? describeMove(position, move, cardSign) : endingOf(line, par)} />
          </h2>
          <p>{move && capitalised(whereabouts(position, move))}</p>
        </div>
        <Stages line={line} stages={stages} at={step} goTo={goTo} />
      </div>
    </SolveFrame>
  );
}
