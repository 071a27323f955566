import { useMemo } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { type Line, lineFrom, movesOf, positionAt } from "../../attempt/line.ts";
import { cardSign } from "../../cards/names.ts";
import type { Why } from "../../coach/why/why.ts";
import { describeStep } from "../game/step-words.ts";
import { Signs } from "../widgets/signs.tsx";
import type { Frame } from "./panel-frame.tsx";
import { Playback } from "./playback.tsx";

const MOST_SLOW_MOVES = 6;

/** An explanation of the position at the end of `line`. The steps after `from` are the mistake, if there was one. */
export interface Explained {
  readonly line: Line;
  readonly from: number;
  readonly why: Why;
}

interface ShowWhyProps extends Explained {
  readonly Frame: Frame;
  readonly deal: Deal;
  readonly onDone: () => void;
}

/** Plays the mistake, and then the attempt that fails. */
export function ShowWhy({ line, from, why, ...frame }: ShowWhyProps) {
  const shown = useMemo(
    () => lineFrom(positionAt(line, from), [...movesOf(line).slice(from), ...why.attempt]),
    [why],
  );
  const mistaken = line.steps.length - from;
  return (
    <Playback
      {...frame}
      line={shown}
      speed={shown.steps.length > MOST_SLOW_MOVES ? "normal" : "slow"}
      toneAt={(at) => (at < mistaken ? "mistake" : "advice")}
      named={why.cards}
    >
      {({ at }) => (
        <>
          <div class="verdict">
            <h2>Why it fails</h2>
          </div>
          <div class="caption demonstration">
            <p class="why">
              <Signs text={why.text} />
            </p>
            <p class={at < mistaken ? "played" : "better"} role="status">
              {at < shown.steps.length ? (
                <>
                  <strong>
                    {at < mistaken ? "Played:" : `Try, ${at - mistaken + 1} of ${why.attempt.length}:`}
                  </strong>{" "}
                  <Signs text={describeStep(shown, at + 1, cardSign)} />
                </>
              ) : (
                <strong>
                  <Signs text={why.ending} />
                </strong>
              )}
            </p>
          </div>
        </>
      )}
    </Playback>
  );
}
