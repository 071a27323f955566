import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { usePage } from "../widgets/page.ts";

export interface FrameProps {
  readonly deal: Deal;
  readonly table: ComponentChildren;
  /** Kept still above the actions, however the rest scrolls. */
  readonly controls?: ComponentChildren;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen's own `PanelFrame`, with its header. */
export type Frame = FunctionComponent<FrameProps>;

interface PanelFrameProps extends Omit<FrameProps, "deal"> {
  /** Names the panel to a screen reader. */
  readonly label: string;
  readonly header: ComponentChildren;
}

/** A table with a panel beside it, which the review, the lessons and the puzzles are laid out in. */
export function PanelFrame({ label, header, table, controls, actions, children }: PanelFrameProps) {
  const { notices } = usePage();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    notices.clear();
    panel.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="screen reviewing">
      {header}
      {table}
      <section class="sheet review-panel" aria-label={label} ref={panel} tabIndex={-1}>
        <div class="review-body">{children}</div>
        {notices.note && <p class="passing">{notices.note.text}</p>}
        {controls}
        <div class="actions">{actions}</div>
      </section>
    </div>
  );
}
