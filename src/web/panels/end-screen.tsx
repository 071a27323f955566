import { ChevronDown, ChevronUp } from "lucide";
import { useState } from "preact/hooks";
import { clockOf } from "../../attempt/attempt.ts";
import { isPlayedOut, turnCount } from "../../attempt/history.ts";
import { endOf } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { playOut } from "../../coach/golf-players.ts";
import type { Position } from "../../games/position.ts";
import { score } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { holeAfter } from "../../stats/round.ts";
import { bestScore, summarize } from "../../stats/summary.ts";
import { againstPar, formatClock } from "../format.ts";
import { newDeal, playHole } from "../play/attempts.ts";
import { GAME } from "../play/page.ts";
import type { Session } from "../play/session.ts";
import { par } from "../play/watching.ts";
import { openReview } from "../review/subject.ts";
import { loadAttemptsAt } from "../storage/loading.ts";
import { settings } from "../storage/settings.ts";
import { useLoaded } from "../use-loaded.ts";
import { DailyResult } from "./daily-result.tsx";
import { Icon } from "./icon.tsx";
import { Gauge } from "./scoreboard.tsx";
import { Scorecard } from "./scorecard.tsx";
import { useEntrance } from "./use-entrance.ts";

function headline(end: Position): [title: string, remark: string] {
  const left = score(end);
  const isBuilding = GAMES[GAME].family === "building";
  if (left === 0)
    return [isBuilding ? "You won" : "Cleared", isBuilding ? "Every card is home." : "Not a card left."];
  if (!isPlayedOut(end)) return ["Given up", "The review shows whether the deal or a move was to blame."];
  const title = `${counted(left, "card")} left`;
  if (par.value === undefined) return [title, "No moves remain."];
  return [
    title,
    left === par.value ? "Par: nobody could have done better." : `That is ${againstPar(left - par.value)}.`,
  ];
}

function SimplePlayers({ start }: { readonly start: Position }) {
  return (
    <p class="aside">
      Always playing the leftmost column leaves {playOut(start, "leftmost")}; the deepest,{" "}
      {playOut(start, "deepest")}.
    </p>
  );
}

export function EndScreen({ session }: { readonly session: Session }) {
  const { attempt, history } = session;
  const { origin } = attempt;
  const summary = summarize(attempt, history);
  const others = useLoaded(() => loadAttemptsAt(GAME, attempt.start), [attempt.id]) ?? [];
  const best = bestScore([summary, ...others.map((other) => summarize(other.attempt, other.history))]);
  const [title, remark] = headline(endOf(history.line));
  const [isFolded, fold] = useState(false);
  const { ref, isSettled } = useEntrance(session);
  const nextHole = holeAfter(origin);

  return (
    <section
      class="sheet end-screen"
      ref={ref}
      tabIndex={-1}
      aria-labelledby="result"
      data-folded={isFolded}
      data-settled={isSettled}
    >
      <h2 id="result">{title}</h2>
      <button
        type="button"
        class="close"
        aria-label={isFolded ? "Show the result" : "Show the table"}
        onClick={() => fold(!isFolded)}
      >
        <Icon shape={isFolded ? ChevronUp : ChevronDown} />
      </button>
      <div class="end-body" hidden={isFolded}>
        <p>{remark}</p>
        <dl>
          {GAME === "golf" && <Gauge label="Par">{par.value ?? "…"}</Gauge>}
          {GAMES[GAME].family !== "building" && best !== undefined && <Gauge label="Your best">{best}</Gauge>}
          <Gauge label="Moves">{turnCount(history.line)}</Gauge>
          {!settings.value.hideClock && <Gauge label="Time">{formatClock(clockOf(attempt))}</Gauge>}
          {GAMES[GAME].family === "building" && (
            <Gauge label="Hints">{summary.aided ? "Used" : "None"}</Gauge>
          )}
        </dl>
        {GAME === "golf" && <SimplePlayers start={history.line.start} />}
        {origin.kind === "round" && <Scorecard round={origin.round} />}
        {origin.kind === "daily" && <DailyResult summary={summary} date={origin.date} />}
        <div class="actions">
          <button type="button" class="button" onClick={() => openReview(session)}>
            Review
          </button>
          <button
            type="button"
            class="button primary"
            onClick={nextHole ? () => playHole(nextHole) : newDeal}
          >
            {nextHole ? "Next hole" : "Next deal"}
          </button>
        </div>
      </div>
    </section>
  );
}
