import type { Deal } from "../../attempt/attempt.ts";
import { isPlayedOut, lastTurnStart } from "../../attempt/history.ts";
import { endOf, type Line, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { isWon, score } from "../../games/referee.ts";
import type { Game } from "../../games/registry.ts";
import type { Judgement } from "../game/coach.ts";
import { CoachedTable } from "../stage/coached-table.tsx";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { useShortcuts } from "../stage/shortcuts.ts";
import { ReviewFrame } from "./frame.tsx";
import type { Retrying } from "./use-retry.ts";

function responseTo(result: Judgement | "start", { hasPar }: Game): [title: string, detail: string] {
  const stake = hasPar ? "the best score" : "the win";
  const responses: Record<typeof result, [string, string]> = {
    start: ["Your move", `Find any move that keeps ${stake}. Nothing here is recorded.`],
    checking: ["Checking…", ""],
    kept: [`That keeps ${stake}`, "Play on, or go back to the review."],
    lost: [hasPar ? "That costs cards" : "That loses the game", "Take it back and try another."],
    unknown: ["The solver could not tell in time", "Play on if you believe in it."],
  };
  return responses[result];
}

interface RetryProps extends Retrying {
  readonly deal: Deal;
  readonly onDone: () => void;
  readonly onShow: (from: Line) => void;
}

export function Retry({ deal, from, play, onDone, onShow }: RetryProps) {
  const { game } = useGamePage();
  const { coach } = useCoaching();
  const { line } = play.history.value;
  const position = endOf(line);
  const hasMoved = line.steps.length > from.steps.length;
  const result = hasMoved ? (coach.judgement.value ?? "checking") : "start";
  const ending = [
    isWon(position) ? "Won from here" : `${counted(score(position), "card")} left`,
    "Your recorded result is unchanged.",
  ];
  const [title, detail] = isPlayedOut(position) && result !== "lost" ? ending : responseTo(result, game);
  const takeBack = () => hasMoved && play.undo();
  useShortcuts({ undo: takeBack });

  return (
    <ReviewFrame
      deal={deal}
      table={<CoachedTable deal={deal} play={play} as="practice" isLocked={result === "lost"} />}
      actions={
        <>
          <button
            type="button"
            class={result === "lost" ? "button primary" : "button"}
            disabled={!hasMoved}
            onClick={takeBack}
          >
            Take it back
          </button>
          <button
            type="button"
            class="button"
            onClick={() =>
              onShow(result === "lost" || isPlayedOut(position) ? truncate(line, lastTurnStart(line)) : line)
            }
          >
            Show me
          </button>
          <button type="button" class="button" onClick={onDone}>
            Back
          </button>
        </>
      }
    >
      <div class="verdict" role="status" data-result={result}>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
    </ReviewFrame>
  );
}
