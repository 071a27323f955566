import { Check, ChevronLeft, ChevronRight } from "lucide";
import { useState } from "preact/hooks";
import { counted } from "../../cards/names.ts";
import { GAME_IDS, type GameId, type Variant } from "../../games/position.ts";
import { gameFor } from "../../games/registry.ts";
import { addDays, dailyResults, dailyStreak } from "../../stats/dailies.ts";
import type { Summary } from "../../stats/summary.ts";
import { dailyUrl } from "../base/address.ts";
import { formatDate, today } from "../base/format.ts";
import { Icon, IconButton } from "../widgets/icon.tsx";
import { GameSelect } from "./game-select.tsx";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const firstOfMonth = (date: string) => `${date.slice(0, 8)}01`;

function Day({
  game,
  date,
  won,
}: {
  readonly game: GameId;
  readonly date: string;
  readonly won: boolean | undefined;
}) {
  const number = Number(date.slice(8));
  if (date > today()) return <span class="day">{number}</span>;
  const result = won === undefined ? "not played" : won ? "won" : "tried";
  return (
    <a
      class="day"
      href={dailyUrl(game, date)}
      data-result={result}
      aria-current={date === today() ? "date" : undefined}
      aria-label={`${formatDate(date, { day: "numeric", month: "long" })}: ${result}`}
    >
      {number}
      {won && <Icon shape={Check} />}
    </a>
  );
}

export function Calendar({ summaries }: { readonly summaries: readonly Summary[] }) {
  const [chosen, setGame] = useState<Variant>();
  const game = gameFor(
    chosen ?? summaries.find(({ origin }) => origin.kind === "daily")?.game ?? GAME_IDS[0],
  ).id;
  const [month, setMonth] = useState(firstOfMonth(today()));
  const ofGame = summaries.filter((summary) => summary.game === game);
  const results = dailyResults(ofGame);
  const sinceMonday = (new Date(month).getUTCDay() + 6) % 7;
  const dates = Array.from({ length: 42 }, (_, index) => addDays(month, index - sinceMonday));
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>Daily deals</h2>
        <GameSelect label="Game for the calendar" value={game} onChange={(id) => id && setGame(id)} />
      </div>
      <div class="panel-head">
        <IconButton
          label="Earlier month"
          icon={ChevronLeft}
          onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
        />
        <h3 aria-live="polite">{formatDate(month, { month: "long", year: "numeric" })}</h3>
        <IconButton
          label="Later month"
          icon={ChevronRight}
          onClick={() => setMonth(firstOfMonth(addDays(month, 31)))}
        />
      </div>
      <div class="calendar">
        {WEEKDAYS.map((weekday) => (
          <span key={weekday} class="weekday" aria-hidden="true">
            {weekday}
          </span>
        ))}
        {dates.map((date) =>
          firstOfMonth(date) === month ? (
            <Day key={date} game={game} date={date} won={results.get(date)} />
          ) : (
            <span key={date} />
          ),
        )}
      </div>
      <p class="aside">Streak: {counted(dailyStreak(ofGame, today()), "day")}</p>
    </section>
  );
}
