import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { Header } from "../panels/header.tsx";
import { Icon } from "../panels/icon.tsx";
import type { Subject } from "../play/page.ts";
import type { DrawnMove } from "../table/arrows.tsx";
import { Table } from "../table/table.tsx";
import { closeReview } from "./subject.ts";

interface StageProps {
  readonly subject: Subject;
  readonly position: Position;
  readonly order?: readonly Card[];
  readonly drawn?: readonly DrawnMove[];
  readonly onMove?: ((move: Move) => void) | undefined;
  readonly children: ComponentChildren;
}

/** The table with a panel beside it, which every part of the review plays on. */
export function Stage({ subject: { deal }, position, order = [], drawn, onMove, children }: StageProps) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="screen reviewing">
      <Header deal={deal} />
      <button type="button" class="tool leave" onClick={closeReview}>
        <Icon shape={X} />
        <span>Close</span>
      </button>
      <Table
        position={position}
        arrival={{ by: "browsing", order }}
        deal={typeof deal.start === "number" ? deal.start : undefined}
        drawn={drawn}
        onMove={onMove}
      />
      <section class="sheet review-panel" aria-label="Review" ref={panel} tabIndex={-1}>
        {children}
      </section>
    </div>
  );
}
