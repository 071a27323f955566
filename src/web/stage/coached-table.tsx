import { useLayoutEffect } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { hasEnded } from "../../attempt/history.ts";
import { endOf, heldCards } from "../../attempt/line.ts";
import type { Exits } from "../game/coach.ts";
import type { Play } from "../game/play.ts";
import type { DrawnMove } from "../table/marks.ts";
import { Table } from "../table/table.tsx";
import { useGamePage } from "./game-page.ts";

interface CoachedTableProps {
  readonly deal: Deal;
  readonly play: Play;
  /** A game is played for a result, practice has every move judged, and a record can only be looked at. */
  readonly as: "game" | "practice" | "record";
  readonly exits?: Exits;
  readonly isLocked?: boolean;
  readonly drawn?: readonly DrawnMove[] | undefined;
}

/** The table of every screen, with the coach watching it. */
export function CoachedTable({ deal, play, as, exits, isLocked, drawn }: CoachedTableProps) {
  const { coach, trimmings } = useGamePage().coaching.value ?? {};
  useLayoutEffect(() => (as === "record" ? undefined : coach?.attend(play, exits)), [coach, play, as]);
  const history = play.history.value;
  const hint = play.hint.value;
  const isLive = as !== "record" && !isLocked && !hasEnded(history);
  return (
    <Table
      position={endOf(history.line)}
      arrival={play.arrival.value}
      deal={typeof deal.start === "number" ? deal.start : undefined}
      trimmings={trimmings}
      held={heldCards(history.line)}
      drawn={hint ? [{ move: hint.move, tone: "advice" }] : drawn}
      onMove={isLive ? (move) => play.move(move) : undefined}
    />
  );
}
