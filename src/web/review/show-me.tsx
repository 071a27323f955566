import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { type Line, lineFrom, positionAt } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeGoal, type Stage, stagesOf } from "../../coach/stages.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import type { Analyst } from "../game/analyst.ts";
import { describeStep } from "../game/step-words.ts";
import { useCoaching } from "../stage/game-page.ts";
import { Playback, type Playhead, type Speed } from "../stage/playback.tsx";
import { Choice } from "../widgets/fields.tsx";
import { Signs } from "../widgets/signs.tsx";
import { TryAgain } from "../widgets/try-again.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import { ReviewFrame } from "./frame.tsx";
import { briefMove } from "./verdict.ts";

const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
] as const;

async function planFrom(analyst: Analyst, start: Position, signal: AbortSignal) {
  const { moves, par } = await analyst.solveShort(start, signal);
  const win =
    moves.length > 0 ? `A win in ${counted(moves.length, "move")}` : "The solver found no win from here";
  return {
    line: lineFrom(start, moves),
    stages: stagesOf(start, moves),
    title: par ? `The best play leaves ${counted(par, "card")}` : win,
  };
}

function Stages({
  line,
  stages,
  at,
  goTo,
}: Playhead & { readonly line: Line; readonly stages: readonly Stage[] }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    for (const current of list.current?.querySelectorAll("[aria-current=true]") ?? [])
      current.scrollIntoView({ block: "nearest" });
  }, [at]);
  return (
    <ol class="stages" aria-label="The plan" ref={list}>
      {stages.map(({ goal, from, to }) => (
        <li key={from}>
          <button type="button" class="goal" aria-current={from <= at && at < to} onClick={() => goTo(from)}>
            <Signs text={describeGoal(goal)} />
          </button>
          <div class="chips">
            {line.steps.slice(from, to).map(({ move }, offset) => (
              <button
                type="button"
                key={offset}
                class="chip"
                aria-label={`${from + offset + 1}: ${describeStep(line, from + offset + 1)}`}
                aria-current={from + offset === at}
                onClick={() => goTo(from + offset)}
              >
                <span>
                  <Signs text={briefMove(positionAt(line, from + offset), move)} />
                </span>
              </button>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

interface ShowMeProps {
  readonly deal: Deal;
  readonly from: Position;
  readonly onDone: () => void;
}

/** The coach's plan from a position, in stages. */
export function ShowMe({ deal, from, onDone }: ShowMeProps) {
  const { analyst } = useCoaching();
  const { value: plan, failure, retry } = useLoaded((signal) => planFrom(analyst, from, signal), [from]);
  const [speed, setSpeed] = useState<Speed>("normal");
  const line = plan?.line ?? { start: from, steps: [] };
  return (
    <Playback
      Frame={ReviewFrame}
      deal={deal}
      line={line}
      speed={speed}
      toneAt={() => "advice"}
      onDone={onDone}
    >
      {(playhead) => (
        <div class="plan">
          <div class="verdict" role="status">
            <h2>{plan?.title ?? "Finding a short way…"}</h2>
            {failure && <TryAgain text={failure} onRetry={retry} />}
            {plan && gameOf(from).family === "building" && (
              <p>That counts cards that would go home by themselves.</p>
            )}
          </div>
          <Stages line={line} stages={plan?.stages ?? []} {...playhead} />
          <Choice label="Speed" value={speed} options={SPEEDS} onChange={setSpeed} />
        </div>
      )}
    </Playback>
  );
}
