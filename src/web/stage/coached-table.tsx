import { useLayoutEffect } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { hasEnded } from "../../attempt/history.ts";
import { endOf, heldCards } from "../../attempt/line.ts";
import type { Move } from "../../games/move.ts";
import { gameOf } from "../../games/registry.ts";
import type { Exits } from "../game/commentary.ts";
import type { Play } from "../game/play.ts";
import type { Annotations } from "../table/marks.ts";
import { Table } from "../table/table.tsx";
import { usePage } from "../widgets/page.ts";
import type { TablePage } from "./game-page.ts";

interface CoachedTableProps {
  readonly deal: Deal;
  readonly play: Play;
  /** A game is played for a result, and practice has every move judged. A record is only looked at. */
  readonly as: "game" | "practice" | "record";
  readonly exits?: Exits;
  readonly annotations?: Annotations | undefined;
  /** Lets a record's cards be moved, to leave it for a line of the player's own. */
  readonly onBranch?: ((move: Move) => void) | undefined;
}

/** The table of every screen, with the coach watching it. */
export function CoachedTable({ deal, play, as, exits, annotations, onBranch }: CoachedTableProps) {
  const { coaching, notices, kitFor } = usePage() as TablePage;
  const { coach, trimmings } = coaching.value ?? {};
  const isRecord = as === "record";
  useLayoutEffect(() => (isRecord ? undefined : coach?.attend(play, exits)), [coach, play, as]);
  const history = play.history.value;
  const hint = play.hint.value;
  const drawn = hint?.isMoveShown ? [{ move: hint.move, tone: "advice" } as const] : [];
  const onMove = isRecord ? onBranch : (move: Move) => play.move(move);
  return (
    <Table
      kit={kitFor(gameOf(history.line.start))}
      position={endOf(history.line)}
      arrival={play.arrival.value}
      deal={typeof deal.start === "number" ? deal.start : undefined}
      held={heldCards(history.line)}
      trimmings={trimmings}
      annotations={annotations ?? { drawn, named: notices.note?.cards }}
      leavesKeys={isRecord}
      onMove={hasEnded(history) ? undefined : onMove}
    />
  );
}
