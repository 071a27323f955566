import { counted } from "../../cards/names.ts";
import type { Variant } from "../../games/position.ts";
import { gameFor } from "../../games/registry.ts";
import { hasPoints } from "../../games/scored.ts";
import type { Summary } from "../../stats/summary.ts";
import { histogram, type ProofOf, totalsOf, vegasTotal } from "../../stats/totals.ts";
import { gameUrl } from "../base/address.ts";
import { formatClock } from "../base/format.ts";
import { Histogram } from "../widgets/histogram.tsx";
import { formatPoints, showsVegas } from "../widgets/points.ts";
import { useStatsPage } from "./stats-page.ts";

interface TotalsProps {
  readonly game: Variant;
  readonly summaries: readonly Summary[];
  readonly proofOf: ProofOf;
}

type Figure = readonly [label: string, value: string | number | undefined];

const FEWEST_BINS = 11;

function Spread({ title, values }: { readonly title: string; readonly values: readonly number[] }) {
  if (values.length === 0) return null;
  const counts = histogram(values);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return (
    <Histogram
      title={title}
      remark={`Mean ${mean.toFixed(1)}`}
      counts={counts}
      bins={Math.max(FEWEST_BINS, counts.length)}
    />
  );
}

export function GameTotals({ game, summaries, proofOf }: TotalsProps) {
  const { settings } = useStatsPage();
  const totals = totalsOf(summaries, proofOf);
  const isVegas = showsVegas(settings, gameFor(game));
  // A deal that is under way is no result yet, but it is in the Vegas total.
  if (totals.played === 0 && !(isVegas && summaries.length > 0)) return null;
  const fair = totals.played - totals.unwinnable;
  const { name, hasPar } = gameFor(game);
  const figures: Figure[] = [
    ["Played", totals.played],
    ["Won", totals.won],
    ["Won unaided", totals.unaidedWins],
    hasPar
      ? ["Pars made", totals.successes]
      : ["Win rate", fair > 0 ? `${Math.round((100 * totals.won) / fair)}%` : undefined],
    [hasPar ? "Par streak" : "Streak", totals.streak],
    ["Best streak", totals.bestStreak],
    ["Best time", totals.bestClock === undefined ? undefined : formatClock(totals.bestClock)],
    ["Fewest moves", totals.fewestMoves],
  ];
  if (isVegas) figures.push(["Vegas total", formatPoints(vegasTotal(summaries))]);
  else if (settings.value.showPoints && hasPoints(gameFor(game)))
    figures.push(["Most points", totals.bestPoints]);
  return (
    <section class="panel totals" data-totals={game}>
      <h3>
        <a href={gameUrl(game)}>{name}</a>
      </h3>
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value?.toLocaleString("en") ?? "–"}</dd>
          </div>
        ))}
      </dl>
      {totals.unwinnable > 0 && (
        <p class="aside">
          Left out of the win rate and streaks: {counted(totals.unwinnable, "game")} that nobody could win.
        </p>
      )}
      {hasPar && (
        <div class="histograms">
          <Spread title="Cards left" values={totals.scores} />
          <Spread title="Cards over par" values={totals.overPar} />
        </div>
      )}
    </section>
  );
}
