import { ChevronDown, ChevronUp } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { clockOf } from "../../attempt/attempt.ts";
import { isPlayedOut, turnCount } from "../../attempt/history.ts";
import { endOf } from "../../attempt/line.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { counted } from "../../cards/names.ts";
import { playOut } from "../../coach/golf-players.ts";
import type { Position } from "../../games/position.ts";
import { isWon, score } from "../../games/referee.ts";
import { gameOf, isClearing } from "../../games/registry.ts";
import { nextHole } from "../../stats/round.ts";
import { bestScore, resultOf, summarize } from "../../stats/summary.ts";
import { formatClock } from "../base/format.ts";
import { dealOfHole } from "../game/rounds.ts";
import type { Seated } from "../game/session.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { askOnceToPersist } from "../storage/persistence.ts";
import { Gauge } from "../widgets/gauge.tsx";
import { Icon } from "../widgets/icon.tsx";
import { againstPar, nameAids } from "../widgets/result-words.ts";
import { useLoaded } from "../widgets/use-loaded.ts";
import { DailyResult } from "./daily-result.tsx";
import { NextGrade } from "./next-grade.tsx";
import { PointGauges } from "./point-gauges.tsx";
import { Scorecard, useHoles } from "./scorecard.tsx";
import { useEntrance } from "./use-entrance.ts";
import { WaitingMistakes } from "./waiting-mistakes.tsx";

function headline(end: Position, par: number | undefined): [title: string, remark: string] {
  const left = score(end);
  const game = gameOf(end);
  if (left === 0 && isClearing(game)) return ["Cleared", "Not a card left."];
  if (left === 0)
    return ["You won", game.family === "spider" ? "All eight runs are finished." : "Every card is home."];
  if (!isPlayedOut(end)) return ["Given up", "The review shows whether the deal or a move was to blame."];
  const title = `${counted(left, "card")} left`;
  if (par === undefined) return [title, "No moves remain."];
  return [title, left === par ? "Par: nobody could have done better." : `That is ${againstPar(left - par)}.`];
}

function SimplePlayers({ start }: { readonly start: Position }) {
  return (
    <p class="aside">
      Always playing the leftmost column leaves {playOut(start, "leftmost")}; the deepest,{" "}
      {playOut(start, "deepest")}.
    </p>
  );
}

function Figures({ replayed, par }: { readonly replayed: Replayed; readonly par: number | undefined }) {
  const { game, store, settings } = useGamePage();
  const { attempt, history } = replayed;
  const { value: others = [] } = useLoaded(() => store.at(attempt.game, attempt.start), [attempt.id]);
  const best = bestScore([replayed, ...others].map(resultOf));
  return (
    <dl>
      {game.hasPar && <Gauge label="Par">{par ?? "…"}</Gauge>}
      {isClearing(game) && best !== undefined && <Gauge label="Your best">{best}</Gauge>}
      <PointGauges replayed={replayed} />
      <Gauge label="Moves">{turnCount(history.line)}</Gauge>
      {!settings.value.hideClock && <Gauge label="Time">{formatClock(clockOf(attempt))}</Gauge>}
    </dl>
  );
}

/** Only a win is called unaided or not, and by the help that came before it. */
function describeHelp({ history: { line, finish } }: Replayed): string {
  if (!finish || score(endOf(line)) > 0) return "";
  return finish.aids.length > 0 ? ` Won with ${nameAids(finish.aids)}.` : " Won unaided.";
}

/** The coach's line is a good one and no more, so it is never called the shortest. */
function Comparison({
  turns,
  coachTurns,
}: {
  readonly turns: number;
  readonly coachTurns: number | undefined;
}) {
  const margin = turns - (coachTurns ?? turns);
  const remark =
    margin === 0 ? "as you did" : `${Math.abs(margin)} ${margin > 0 ? "fewer" : "more"} than you`;
  return (
    <p class="aside comparison">
      {coachTurns !== undefined && `The coach took ${counted(coachTurns, "move")}, ${remark}.`}
    </p>
  );
}

export function EndScreen({ seated: { attempt, play } }: { readonly seated: Seated }) {
  const { game, lobby, local } = useGamePage();
  const { coach, reviews } = useCoaching();
  const history = play.history.value;
  const replayed = { attempt, history };
  const { origin } = attempt;
  const par = coach.par.value;
  const wayBack = coach.wayBack.value;
  const [title, remark] = headline(endOf(history.line), par);
  const [isFolded, fold] = useState(false);
  const { ref, isSettled } = useEntrance(play);
  const holes = useHoles(replayed);
  const hole = holes && nextHole(holes);
  const isAddingUp = origin.kind === "round" && !holes;
  useEffect(() => void askOnceToPersist(local), []);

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
        <p>{remark + describeHelp(replayed)}</p>
        <Figures replayed={replayed} par={par} />
        {isWon(endOf(history.line)) && (
          <Comparison turns={turnCount(history.line)} coachTurns={coach.ownTurns.value} />
        )}
        {holes && <Scorecard holes={holes} />}
        {origin.kind === "daily" && <DailyResult summary={summarize(replayed)} date={origin.date} />}
        {game.hasPar && origin.kind !== "round" && <SimplePlayers start={history.line.start} />}
        <NextGrade replayed={replayed} />
        <WaitingMistakes />
      </div>
      <div class="actions" hidden={isFolded}>
        {wayBack && (
          <button type="button" class="button" onClick={wayBack}>
            {game.hasPar ? "Back to par" : "Back to a win"}
          </button>
        )}
        <button type="button" class="button" onClick={() => reviews.open(replayed)}>
          Review
        </button>
        <button
          type="button"
          class="button primary"
          disabled={isAddingUp}
          onClick={() => (hole ? lobby.choose(dealOfHole(attempt.game, hole)) : lobby.newDeal())}
        >
          {hole || isAddingUp ? "Next hole" : "Next deal"}
        </button>
      </div>
    </section>
  );
}
