import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type History, turnCount } from "../../attempt/history.ts";
import { endOf } from "../../attempt/line.ts";
import { type GameId, pile } from "../../games/position.ts";
import { score } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { siteUrl } from "../address.ts";
import { formatClock } from "../format.ts";
import { extras } from "../play/later.ts";
import { GAME } from "../play/page.ts";
import { clockNow } from "../play/session.ts";
import { settings } from "../storage/settings.ts";

const TICK_MS = 250;

export function Gauge({ label, children }: { readonly label: string; readonly children: ComponentChildren }) {
  return (
    <div class="gauge">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Clock() {
  const [, setShown] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setShown(formatClock(clockNow())), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <Gauge label="Time">{formatClock(clockNow())}</Gauge>;
}

function DrawSwitch() {
  const link = (game: GameId, text: string) => (
    <a href={siteUrl(`${game}/`)} aria-current={game === GAME ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <nav class="draw-switch" aria-label="Cards to a draw">
      {link("klondike", "Draw 1")}
      {link("klondike-3", "Draw 3")}
    </nav>
  );
}

export function Scoreboard({ history: { line } }: { readonly history: History }) {
  const position = endOf(line);
  const { family } = GAMES[GAME];
  const run = line.steps.length - 1 - line.steps.findLastIndex((step) => step.move === "draw");
  const isKlondike = GAME.startsWith("klondike");
  return (
    <div class="scoreboard" data-wide={family === "run" || isKlondike}>
      {isKlondike && <DrawSwitch />}
      <dl>
        {family !== "building" && <Gauge label="Cards left">{score(position)}</Gauge>}
        {GAME === "golf" && <Gauge label="Par">{extras.value?.par.value ?? "…"}</Gauge>}
        {family === "run" && <Gauge label="Turns left">{pile(position, "s").length}</Gauge>}
        {family === "run" && <Gauge label="Run">{run}</Gauge>}
        <Gauge label="Moves">{turnCount(line)}</Gauge>
        {!settings.value.hideClock && <Clock />}
      </dl>
    </div>
  );
}
