import { useMemo } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { historyAlong } from "../../attempt/history.ts";
import { type Line, truncate } from "../../attempt/line.ts";
import type { Move } from "../../games/move.ts";
import { Play } from "../game/play.ts";
import type { Annotations } from "../table/marks.ts";
import { usePage } from "../widgets/page.ts";
import { CoachedTable } from "./coached-table.tsx";

interface RecordProps {
  readonly deal: Deal;
  readonly line: Line;
  /** How many of its steps have been played. */
  readonly count: number;
  readonly annotations: Annotations;
  readonly onBranch?: ((move: Move) => void) | undefined;
}

export function RecordTable({ deal, line, count, ...rest }: RecordProps) {
  const { notices } = usePage();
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
