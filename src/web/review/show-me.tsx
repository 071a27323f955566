import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { endOf, extend, type Line } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import type { Coach } from "../game/coach.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { clamp } from "../table/layout/geometry.ts";
import type { DrawnMove } from "../table/marks.ts";
import { Choice } from "../widgets/fields.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { isLooseSpace, useKeydown } from "../widgets/keyboard.ts";
import { useLoaded } from "../widgets/use-loaded.ts";
import { RecordTable, ReviewFrame } from "./frame.tsx";
import { useArrowKeys } from "./use-arrow-keys.ts";
import { describeStep } from "./verdict.ts";

const MS_PER_MOVE = { slow: 1700, normal: 850, fast: 300 } as const;
const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
] as const;

interface ShowMeProps {
  readonly deal: Deal;
  readonly from: Line;
  readonly onDone: () => void;
}

async function solutionFrom(coach: Coach, from: Line, signal: AbortSignal) {
  const start = endOf(from);
  const { moves, par } = await coach.solve(start, signal);
  const line = moves.reduce<Line>((at, move) => extend(at, move, "player"), { start, steps: [] });
  if (par) return { line, title: `The best play leaves ${counted(par, "card")}` };
  return {
    line,
    title:
      moves.length > 0 ? `A win in ${counted(moves.length, "move")}` : "The solver found no win from here",
  };
}

export function ShowMe({ deal, from, onDone }: ShowMeProps) {
  const { notices } = useGamePage();
  const { coach } = useCoaching();
  const { value: solution, failure } = useLoaded((signal) => solutionFrom(coach, from, signal), [from]);
  const line = solution?.line ?? { start: endOf(from), steps: [] };
  const [at, setAt] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState<keyof typeof MS_PER_MOVE>("normal");
  const next = line.steps[at];
  const isRunning = !isPaused && next !== undefined;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setAt(at + 1), MS_PER_MOVE[speed]) : undefined;
    return () => clearTimeout(timer);
  }, [at, isRunning, speed]);

  function step(by: number): void {
    const to = clamp(at + by, 0, line.steps.length);
    setPaused(true);
    setAt(to);
    notices.announce(to > 0 ? describeStep(line, to) : "The start.");
  }
  useArrowKeys(step);

  function playOrPause(): void {
    if (!next) setAt(0);
    setPaused(isRunning);
  }
  useKeydown((event) => isLooseSpace(event) && playOrPause());

  const drawn: DrawnMove[] =
    next && (isPaused || speed !== "fast") ? [{ move: next.move, tone: "advice" }] : [];
  const actions = (
    <>
      <IconButton label="Previous move" icon={ChevronLeft} onClick={() => step(-1)} />
      <IconButton
        label={isRunning ? "Pause" : "Play"}
        icon={isRunning ? Pause : Play}
        onClick={playOrPause}
      />
      <IconButton label="Next move" icon={ChevronRight} onClick={() => step(1)} />
      <button type="button" class="button" onClick={onDone}>
        Back
      </button>
    </>
  );

  return (
    <ReviewFrame
      deal={deal}
      table={<RecordTable deal={deal} line={line} count={at} drawn={drawn} />}
      actions={actions}
    >
      <div class="verdict" role="status">
        <h2>{solution?.title ?? failure ?? "Solving…"}</h2>
      </div>
      <div class="caption">
        {next && (
          <p class="better">
            <strong>
              {at + 1} of {line.steps.length}:
            </strong>{" "}
            {describeStep(line, at + 1)}
          </p>
        )}
      </div>
      <Choice label="Speed" value={speed} options={SPEEDS} onChange={setSpeed} />
    </ReviewFrame>
  );
}
