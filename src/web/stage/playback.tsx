import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import type { Line } from "../../attempt/line.ts";
import type { Card } from "../../cards/card.ts";
import { describeStep } from "../game/step-words.ts";
import { clamp } from "../table/layout/geometry.ts";
import type { DrawnMove } from "../table/marks.ts";
import { IconButton } from "../widgets/icon.tsx";
import { isLooseSpace, useKeydown } from "../widgets/keyboard.ts";
import { usePage } from "../widgets/page.ts";
import type { Frame } from "./panel-frame.tsx";
import { RecordTable } from "./record-table.tsx";
import { useArrowKeys } from "./use-arrow-keys.ts";

const MS_PER_MOVE = { slow: 1700, normal: 850, fast: 300 } as const;

export type Speed = keyof typeof MS_PER_MOVE;

export interface Playhead {
  /** How many steps have been played. */
  readonly at: number;
  /** Pauses there. */
  goTo(at: number): void;
}

interface PlaybackProps {
  readonly Frame: Frame;
  readonly deal: Deal;
  readonly line: Line;
  readonly speed: Speed;
  /** How the arrow of the move after so many steps is drawn. */
  readonly toneAt: (at: number) => DrawnMove["tone"];
  readonly named?: readonly Card[];
  readonly onDone: () => void;
  readonly children: (playhead: Playhead) => ComponentChildren;
}

/** Plays a line on the table, with pause and steps. */
export function Playback({ Frame, deal, line, speed, toneAt, named, onDone, children }: PlaybackProps) {
  const { notices } = usePage();
  const [at, setAt] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const next = line.steps[at];
  const isRunning = !isPaused && next !== undefined;
  useEffect(() => {
    // In a string of draws there is nothing to follow.
    const isIdleDraw = next?.move === "draw" && line.steps[at - 1]?.move === "draw";
    const timer = isRunning
      ? setTimeout(() => setAt(at + 1), MS_PER_MOVE[isIdleDraw ? "fast" : speed])
      : undefined;
    return () => clearTimeout(timer);
  }, [at, isRunning, speed]);

  function goTo(wanted: number): void {
    const to = clamp(wanted, 0, line.steps.length);
    setPaused(true);
    setAt(to);
    notices.announce(to > 0 ? describeStep(line, to) : "The start.");
  }
  useArrowKeys((by) => goTo(at + by));

  function playOrPause(): void {
    if (!next) setAt(0);
    setPaused(isRunning);
  }
  useKeydown((event) => isLooseSpace(event) && playOrPause());

  const drawn = next && (isPaused || speed !== "fast") ? [{ move: next.move, tone: toneAt(at) }] : [];
  const actions = (
    <>
      <IconButton label="Previous move" icon={ChevronLeft} onClick={() => goTo(at - 1)} />
      <IconButton
        label={isRunning ? "Pause" : "Play"}
        icon={isRunning ? Pause : Play}
        onClick={playOrPause}
      />
      <IconButton label="Next move" icon={ChevronRight} onClick={() => goTo(at + 1)} />
      <button type="button" class="button" onClick={onDone}>
        Back
      </button>
    </>
  );
  return (
    <Frame
      deal={deal}
      table={<RecordTable deal={deal} line={line} count={at} annotations={{ drawn, named }} />}
      actions={actions}
    >
      {children({ at, goTo })}
    </Frame>
  );
}
