import { useState } from "preact/hooks";
import { counted } from "../../cards/names.ts";
import type { Variant } from "../../games/position.ts";
import { gameFor } from "../../games/registry.ts";
import type { Summary } from "../../stats/summary.ts";
import { cardsOverPar, type ProofOf } from "../../stats/totals.ts";
import { dealUrl } from "../base/address.ts";
import { dealLabel, formatClock } from "../base/format.ts";
import { formatPoints, shownPoints } from "../widgets/points.ts";
import { againstPar, nameAids } from "../widgets/result-words.ts";
import { GameSelect } from "./game-select.tsx";
import { useStatsPage } from "./stats-page.ts";

const PAGE_LENGTH = 20;

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function resultOf(summary: Summary, proofOf: ProofOf): string {
  if (summary.stage === "won") return summary.aids.length > 0 ? `Won with ${nameAids(summary.aids)}` : "Won";
  if (summary.stage === "untouched") return "Not started";
  const overPar = cardsOverPar(summary, proofOf);
  if (overPar !== undefined) return `${summary.score} left, ${againstPar(overPar)}`;
  if (summary.stage === "played-out") return `${counted(summary.score, "card")} left`;
  const stage = summary.stage === "given-up" ? "Given up" : "Unfinished";
  return !gameFor(summary.game).hasPar && proofOf(summary)?.verdict === "unwinnable"
    ? `${stage}: unwinnable`
    : stage;
}

function Row({ summary, proofOf }: { readonly summary: Summary; readonly proofOf: ProofOf }) {
  const name = `${gameFor(summary.game).name} · ${dealLabel(summary)}`;
  const points = shownPoints(useStatsPage().settings, gameFor(summary.game), summary);
  return (
    <li data-stage={summary.stage}>
      <div>
        <strong>{name}</strong>
        <span>
          {WHEN.format(summary.createdAt)} · {counted(summary.moves, "move")} · {formatClock(summary.clock)}
          {points !== undefined && ` · ${formatPoints(points)} ${points === 1 ? "point" : "points"}`}
        </span>
      </div>
      <span class="result">{resultOf(summary, proofOf)}</span>
      <a class="button small" href={dealUrl(summary, { attempt: summary.id })} aria-label={`Open ${name}`}>
        Open
      </a>
      {summary.stage !== "untouched" && (
        <a
          class="button small"
          href={dealUrl(summary, { attempt: summary.id, review: "" })}
          aria-label={`Review ${name}`}
        >
          Review
        </a>
      )}
    </li>
  );
}

export function HistoryList({
  summaries,
  proofOf,
}: {
  readonly summaries: readonly Summary[];
  readonly proofOf: ProofOf;
}) {
  const [game, setGame] = useState<Variant>();
  const [shown, setShown] = useState(PAGE_LENGTH);
  const matching = summaries.filter((summary) => !game || summary.game === game);
  return (
    <section class="panel history">
      <div class="panel-head">
        <h2>History</h2>
        <GameSelect
          label="Game for the history"
          played={summaries}
          offersAll
          value={game}
          onChange={setGame}
        />
      </div>
      {matching.length === 0 && <p class="aside">Games that you play will be listed here.</p>}
      <ul>
        {matching.slice(0, shown).map((summary) => (
          <Row key={summary.id} summary={summary} proofOf={proofOf} />
        ))}
      </ul>
      {matching.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown * 2)}>
          Show more of {matching.length.toLocaleString("en")}
        </button>
      )}
    </section>
  );
}
