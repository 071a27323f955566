import { useState } from "preact/hooks";
import { atMostSafe } from "../../attempt/autoplay.ts";
import { isPlayedOut, turnActions } from "../../attempt/history.ts";
import { endOf, extend, type Line } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { keepsResult } from "../../coach/review.ts";
import type { Move } from "../../games/move.ts";
import { isWon, score } from "../../games/referee.ts";
import { useKeydown } from "../keyboard.ts";
import { announce, passingNote } from "../notes.ts";
import { movedCards, tellTurn } from "../play/narration.ts";
import { GAME, type Subject } from "../play/page.ts";
import { isUndoKey } from "../play/shortcuts.ts";
import { inquire } from "../solver/client.ts";
import { settings } from "../storage/settings.ts";
import { useLoaded } from "../use-loaded.ts";
import { Stage } from "./stage.tsx";

const SECONDS_PER_POSITION = 5;
const STAKE = GAME === "golf" ? "the best score" : "the win";

const RESPONSES = {
  start: ["Your move", `Find any move that keeps ${STAKE}. Nothing here is recorded.`],
  checking: ["Checking…", ""],
  kept: [`That keeps ${STAKE}`, "Play on, or go back to the review."],
  lost: [GAME === "golf" ? "That costs cards" : "That loses the game", "Take it back and try another."],
  unknown: ["The solver could not tell in time", "Play on if you believe in it."],
} as const;

interface RetryProps {
  readonly subject: Subject;
  readonly from: Line;
  readonly onDone: () => void;
  readonly onShow: (from: Line) => void;
}

/** Play on from a position of the review, with each move judged. It lives here alone and is never stored. */
export function Retry({ subject, from, onDone, onShow }: RetryProps) {
  const [turns, setTurns] = useState<readonly Line[]>([]);
  const line = turns.at(-1) ?? from;
  const before = turns.at(-2) ?? from;
  const position = endOf(line);
  const judged = useLoaded(
    async (signal) => ({
      line,
      result: await inquire(keepsResult(endOf(before), position), SECONDS_PER_POSITION, signal),
    }),
    [line],
  );
  const result = line === from ? "start" : judged?.line === line ? judged.result : "checking";
  const ending = [
    isWon(position) ? "Won from here" : `${counted(score(position), "card")} left`,
    "Your recorded result is unchanged.",
  ];
  const [title, detail] = isPlayedOut(position) && result !== "lost" ? ending : RESPONSES[result];

  function play(move: Move): void {
    const actions = turnActions(line, move, atMostSafe(settings.value.autoPlay));
    const next = actions.reduce((at, action) => extend(at, action.move, action.by), line);
    announce(tellTurn(position, next.steps.slice(line.steps.length)));
    setTurns([...turns, next]);
  }

  const takeBack = () => setTurns(turns.slice(0, -1));
  useKeydown((event) => isUndoKey(event) && takeBack());

  return (
    <Stage
      subject={subject}
      position={position}
      order={movedCards(line.steps.slice(before.steps.length))}
      onMove={result === "lost" ? undefined : play}
    >
      <div class="verdict" role="status" data-result={result}>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      <div class="caption">
        <p>{passingNote.value?.text}</p>
      </div>
      <div class="actions">
        <button
          type="button"
          class={result === "lost" ? "button primary" : "button"}
          disabled={line === from}
          onClick={takeBack}
        >
          Take it back
        </button>
        <button
          type="button"
          class="button"
          onClick={() => onShow(result === "lost" || isPlayedOut(position) ? before : line)}
        >
          Show me
        </button>
        <button type="button" class="button" onClick={onDone}>
          Back
        </button>
      </div>
    </Stage>
  );
}
