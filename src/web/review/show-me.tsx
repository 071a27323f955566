import { useState } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { lineFrom } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { stagesOf } from "../../coach/stages.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import type { Analyst } from "../game/analyst.ts";
import { useCoaching } from "../stage/game-page.ts";
import { Playback, type Speed } from "../stage/playback.tsx";
import { Stages } from "../stage/stages.tsx";
import { Choice } from "../widgets/fields.tsx";
import { TryAgain } from "../widgets/try-again.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import { ReviewFrame } from "./frame.tsx";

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
