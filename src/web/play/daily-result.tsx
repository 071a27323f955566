import { counted } from "../../cards/names.ts";
import { gameFor } from "../../games/registry.ts";
import { dailyStreak } from "../../stats/dailies.ts";
import type { Summary } from "../../stats/summary.ts";
import { dailyUrl } from "../base/address.ts";
import { formatClock, today } from "../base/format.ts";
import { useGamePage } from "../stage/game-page.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { useCopy } from "../widgets/copying.tsx";
import { nameAids } from "../widgets/result-words.ts";
import { useLoaded } from "../widgets/use-loaded.ts";

/** Says how it went, and names no card and no move. */
function resultText(
  { game, stage, score, moves, clock, aids }: Summary,
  date: string,
  streak: number,
): string {
  const outcome =
    stage === "won"
      ? `Won in ${counted(moves, "move")} and ${formatClock(clock)}, ${aids.length > 0 ? `with ${nameAids(aids)}` : "unaided"}`
      : `${counted(score, "card")} left`;
  const lines = [
    `Openhand ${gameFor(game).name}, ${date}`,
    outcome,
    streak > 1 && `${streak} days in a row`,
    dailyUrl(gameFor(game).id, date),
  ];
  return lines.filter(Boolean).join("\n");
}

export function DailyResult({ summary, date }: { readonly summary: Summary; readonly date: string }) {
  const { store } = useGamePage();
  const copy = useCopy();
  const stored = useLoaded(() => loadSummaries(store, summary.game), [summary.id]).value?.summaries ?? [];
  const streak = dailyStreak([...stored, summary], today());
  return (
    <p class="daily-result">
      <span>
        Daily streak: <strong>{counted(streak, "day")}</strong>
      </span>
      <button
        type="button"
        class="button small"
        onClick={() => copy(resultText(summary, date, streak), "Result copied.")}
      >
        Copy result
      </button>
    </p>
  );
}
