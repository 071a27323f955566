import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { historyAlong } from "../../attempt/history.ts";
import { type Line, truncate } from "../../attempt/line.ts";
import type { Move } from "../../games/move.ts";
import { Play } from "../game/play.ts";
import { CoachedTable } from "../stage/coached-table.tsx";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { Header } from "../stage/header.tsx";
import type { Annotations } from "../table/marks.ts";
import { Icon } from "../widgets/icon.tsx";

interface FrameProps {
  readonly deal: Deal;
  readonly table: ComponentChildren;
  /** Kept still above the actions, however the rest scrolls. */
  readonly controls?: ComponentChildren;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A table with a panel beside it, which every part of the review is laid out in. */
export function ReviewFrame({ deal, table, controls, actions, children }: FrameProps) {
  const { notices } = useGamePage();
  const { reviews } = useCoaching();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    notices.clear();
    panel.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="screen reviewing">
      <Header deal={deal} />
      <button type="button" class="tool leave" onClick={() => reviews.close()}>
        <Icon shape={X} />
        <span>Close</span>
      </button>
      {table}
      <section class="sheet review-panel" aria-label="Review" ref={panel} tabIndex={-1}>
        <div class="review-body">{children}</div>
        {notices.note && <p class="passing">{notices.note.text}</p>}
        {controls}
        <div class="actions">{actions}</div>
      </section>
    </div>
  );
}

interface RecordProps {
  readonly deal: Deal;
  readonly line: Line;
  /** How many of its steps have been played. */
  readonly count: number;
  readonly annotations: Annotations;
  readonly onBranch?: ((move: Move) => void) | undefined;
}

export function RecordTable({ deal, line, count, ...rest }: RecordProps) {
  const { notices } = useGamePage();
  const play = useMemo(
    () =>
      new Play(
        historyAlong(truncate(line, count)),
        { by: "browsing", order: [] },
        { notices, autoPlay: () => "off" },
      ),
    [line, count],
  );
  return <CoachedTable deal={deal} play={play} as="record" {...rest} />;
}
