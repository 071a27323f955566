import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { endOf, extend, type Line, positionAt } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { isLooseSpace, useKeydown } from "../keyboard.ts";
import { announce } from "../notes.ts";
import { Choice } from "../panels/fields.tsx";
import { IconButton } from "../panels/icon.tsx";
import type { Subject } from "../play/page.ts";
import { solveInWorker } from "../solver/client.ts";
import { clamp } from "../table/layout/geometry.ts";
import { useLoaded } from "../use-loaded.ts";
import { Stage } from "./stage.tsx";
import { useArrowKeys } from "./use-arrow-keys.ts";
import { describeStep } from "./verdict.ts";

const SOLVING_SECONDS = 10;
const MS_PER_MOVE = { slow: 1700, normal: 850, fast: 300 } as const;
const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
] as const;

interface ShowMeProps {
  readonly subject: Subject;
  readonly from: Line;
  readonly onDone: () => void;
}

async function solutionFrom(from: Line, signal: AbortSignal) {
  const start = endOf(from);
  const { moves, par } = await solveInWorker(start, SOLVING_SECONDS, signal);
  const line = moves.reduce<Line>((at, move) => extend(at, move, "player"), { start, steps: [] });
  if (par) return { line, title: `The best play leaves ${counted(par, "card")}` };
  return {
    line,
    title:
      moves.length > 0 ? `A win in ${counted(moves.length, "move")}` : "The solver found no win from here",
  };
}

export function ShowMe({ subject, from, onDone }: ShowMeProps) {
  const solution = useLoaded((signal) => solutionFrom(from, signal), [from]);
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
    announce(to > 0 ? describeStep(line, to) : "The start.");
  }
  useArrowKeys(step);

  function playOrPause(): void {
    if (!next) setAt(0);
    setPaused(isRunning);
  }
  useKeydown((event) => isLooseSpace(event) && playOrPause());

  return (
    <Stage
      subject={subject}
      position={positionAt(line, at)}
      drawn={next && (isPaused || speed !== "fast") ? [{ move: next.move, tone: "advice" }] : []}
    >
      <div class="verdict" role="status">
        <h2>{solution?.title ?? "Solving…"}</h2>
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
      <div class="actions">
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
      </div>
    </Stage>
  );
}
