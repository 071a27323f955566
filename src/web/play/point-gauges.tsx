import { endOf } from "../../attempt/line.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { pointsOf } from "../../games/points.ts";
import { score } from "../../games/referee.ts";
import { gameFor } from "../../games/registry.ts";
import { summarize } from "../../stats/summary.ts";
import { vegasTotal } from "../../stats/totals.ts";
import { useGamePage } from "../stage/game-page.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { Gauge } from "../widgets/gauge.tsx";
import { formatPoints, shownPoints, showsVegas } from "../widgets/points.ts";
import { useLoaded } from "../widgets/use-loaded.ts";

/** Of every deal under these rules, the one in play included. */
function VegasTotal({ replayed }: { readonly replayed: Replayed }) {
  const { store } = useGamePage();
  const { id, game } = replayed.attempt;
  const stored = useLoaded(() => loadSummaries(store, game), []).value?.summaries;
  const others = stored?.filter((summary) => summary.id !== id);
  return (
    <Gauge label="Total">{others ? formatPoints(vegasTotal([...others, summarize(replayed)])) : "…"}</Gauge>
  );
}

export function PointGauges({ replayed }: { readonly replayed: Replayed }) {
  const { settings } = useGamePage();
  const { attempt, history } = replayed;
  const game = gameFor(attempt.game);
  const points = shownPoints(settings, game, {
    score: score(endOf(history.line)),
    points: pointsOf(history.line),
  });
  return (
    <>
      {points !== undefined && <Gauge label="Points">{formatPoints(points)}</Gauge>}
      {showsVegas(settings, game) && <VegasTotal key={attempt.id} replayed={replayed} />}
    </>
  );
}
