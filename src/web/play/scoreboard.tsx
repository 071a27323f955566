import { useEffect, useState } from "preact/hooks";
import { turnCount } from "../../attempt/history.ts";
import { endOf } from "../../attempt/line.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { pile } from "../../games/position.ts";
import { score } from "../../games/referee.ts";
import { GAMES, type Game, idsOf } from "../../games/registry.ts";
import { hasPoints } from "../../games/scored.ts";
import { siteUrl } from "../base/address.ts";
import { formatClock } from "../base/format.ts";
import { useGamePage } from "../stage/game-page.ts";
import { Gauge } from "../widgets/gauge.tsx";

const TICK_MS = 250;

function Clock() {
  const { session } = useGamePage();
  const [, setShown] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setShown(formatClock(session.clockNow())), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <Gauge label="Time">{formatClock(session.clockNow())}</Gauge>;
}

function DrawSwitch({ game }: { readonly game: Game }) {
  return (
    <nav class="draw-switch" aria-label="Cards to a draw">
      {idsOf(game).map((id) => (
        <a key={id} href={siteUrl(`${id}/`)} aria-current={id === game.id ? "page" : undefined}>
          Draw {(GAMES[id] as BuildingGame).rules.draw}
        </a>
      ))}
    </nav>
  );
}

export function Scoreboard({ replayed }: { readonly replayed: Replayed }) {
  const { line } = replayed.history;
  const { game, settings, coaching } = useGamePage();
  const { family } = game;
  const { PointGauges } = coaching.value ?? {};
  const position = endOf(line);
  const run = line.steps.length - 1 - line.steps.findLastIndex((step) => step.move === "draw");
  const hasDraws = idsOf(game).length > 1;
  return (
    <div class="scoreboard" data-wide={family === "run" || hasDraws}>
      {hasDraws && <DrawSwitch game={game} />}
      <dl>
        {family !== "building" && <Gauge label="Cards left">{score(position)}</Gauge>}
        {game.hasPar && (
          <Gauge label="Par">
            {coaching.value?.coach.par.value ??
              (settings.value.noPeeking && settings.value.stockFaceDown ? "?" : "…")}
          </Gauge>
        )}
        {family === "run" && <Gauge label="Turns left">{pile(position, "s").length}</Gauge>}
        {family === "run" && <Gauge label="Run">{run}</Gauge>}
        {settings.value.showPoints &&
          hasPoints(game) &&
          (PointGauges ? <PointGauges replayed={replayed} /> : <Gauge label="Points">…</Gauge>)}
        <Gauge label="Moves">{turnCount(line)}</Gauge>
        {!settings.value.hideClock && <Clock />}
      </dl>
    </div>
  );
}
