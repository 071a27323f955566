import { useLayoutEffect, useRef } from "preact/hooks";
import { type Line, positionAt } from "../../attempt/line.ts";
import { describeGoal, type Stage } from "../../coach/stages.ts";
import { briefMove, describeStep } from "../game/step-words.ts";
import { Signs } from "../widgets/signs.tsx";
import type { Playhead } from "./playback.tsx";

/** A line's stages and moves, each a button that goes there. */
export function Stages({
  line,
  stages,
  at,
  goTo,
}: Playhead & { readonly line: Line; readonly stages: readonly Stage[] }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    for (const current of list.current?.querySelectorAll("[aria-current=true]") ?? [])
      current.scrollIntoView({ block: "nearest" });
  });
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
