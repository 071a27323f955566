import { counted } from "../../cards/names.ts";
import { GAMES } from "../../games/registry.ts";
import { dailyStreak } from "../../stats/dailies.ts";
import type { Summary } from "../../stats/summary.ts";
import { dailyUrl } from "../address.ts";
import { formatClock, today } from "../format.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { useLoaded } from "../use-loaded.ts";
import { copyText } from "./copying.tsx";

/** Says how it went, and names no card and no move. */
function resultText(
  { game, stage, score, moves, clock, aided }: Summary,
  date: string,
  streak: number,
): string {
  const outcome =
    stage === "won"
      ? `Won in ${counted(moves, "move")} and ${formatClock(clock)}, ${aided ? "with" : "without"} hints`
      : `${counted(score, "card")} left`;
  const lines = [
    `Openhand ${GAMES[game].name}, ${date}`,
    outcome,
    streak > 1 && `${streak} days in a row`,
    dailyUrl(game, date),
  ];
  return lines.filter(Boolean).join("\n");
}

export function DailyResult({ summary, date }: { readonly summary: Summary; readonly date: string }) {
  const stored = useLoaded(() => loadSummaries(summary.game), [summary.id])?.summaries ?? [];
  const streak = dailyStreak([...stored, summary], today());
  return (
    <p class="daily-result">
      <span>
        Daily streak: <strong>{counted(streak, "day")}</strong>
      </span>
      <button
        type="button"
        class="button small"
        onClick={() => copyText(resultText(summary, date, streak), "Result copied.")}
      >
        Copy result
      </button>
    </p>
  );
}
