import type { Deal } from "../../attempt/attempt.ts";
import { isPlayedOut, lastTurnStart } from "../../attempt/history.ts";
import { endOf, type Line, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import type { FairFinding } from "../../coach/fair/review.ts";
import { isWon, score } from "../../games/referee.ts";
import { type Game, gameOf } from "../../games/registry.ts";
import type { Judgement } from "../game/coach.ts";
import { describeMisjudgement } from "../game/fair-words.ts";
import type { Play } from "../game/play.ts";
import { Signs } from "../widgets/signs.tsx";
import { CoachedTable } from "./coached-table.tsx";
import { useCoaching } from "./game-page.ts";
import { JudgedList, type Judging, JudgingSwitch, useJudgedMoves } from "./judged-moves.tsx";
import type { Frame } from "./panel-frame.tsx";
import { useShortcuts } from "./shortcuts.ts";
import type { Explained } from "./show-why.tsx";

const CHECKING: Judgement = { result: "checking" };
const STARTING = { result: "start", why: undefined, fair: undefined } as const;

function responseTo(
  result: Judgement["result"] | "start",
  { hasPar }: Game,
): [title: string, detail: string] {
  const stake = hasPar ? "the best score" : "the win";
  const responses: Record<typeof result, [string, string]> = {
    start: ["Your move", `Find any move that keeps ${stake}. Nothing here is recorded.`],
    checking: ["Checking…", ""],
    kept: [`That keeps ${stake}`, "Play on, or go back."],
    lost: [hasPar ? "That costs cards" : "That loses the game", "Take it back and try another."],
    hopeless: ["The game is lost here", "No move can bring the win back. Take some back to find it."],
    unknown: ["The solver could not tell in time", "Play on if you believe in it."],
  };
  return responses[result];
}

/** Nothing for a move that was sound and lost nothing. */
function responseInTheDark(fair: FairFinding, game: Game): [title: string, detail: string] | undefined {
  if (fair.badLuck)
    return [`Sound, but bad luck ${game.hasPar ? "costs cards" : "loses the game"}`, fair.badLuck.reason];
  return fair.misjudgement && ["That was a mistake", describeMisjudgement(fair, game)];
}

export interface Retrying {
  readonly from: Line;
  readonly play: Play;
}

interface RetryProps extends Retrying {
  readonly Frame: Frame;
  readonly deal: Deal;
  readonly judging: Judging;
  readonly onShowWhy: (explained: Explained) => void;
  readonly onDone: () => void;
  readonly onShow: (from: Line) => void;
}

/** The player's own moves from some position, each of them judged. */
export function Retry({ Frame, deal, from, play, judging, onDone, onShow, onShowWhy }: RetryProps) {
  const game = gameOf(from.start);
  const { coach } = useCoaching();
  const { line } = play.history.value;
  const position = endOf(line);
  const hasMoved = line.steps.length > from.steps.length;
  const { result, why, fair } = hasMoved ? (coach.judgement.value ?? CHECKING) : STARTING;
  const judged = useJudgedMoves(position, judging);
  const isLost = result === "lost" || result === "hopeless";
  const ending = [
    isWon(position) ? "Won from here" : `${counted(score(position), "card")} left`,
    "No recorded result is changed.",
  ] as const;
  const fairResponse = fair && responseInTheDark(fair, game);
  const [title, detail] =
    isPlayedOut(position) && !isLost ? ending : (fairResponse ?? responseTo(result, game));
  const reason = fairResponse ? fair?.misjudgement : why;
  const takeBack = () => hasMoved && play.undo();
  useShortcuts({ undo: takeBack });

  return (
    <Frame
      deal={deal}
      table={
        <CoachedTable
          deal={deal}
          play={play}
          as="practice"
          annotations={{ judged: judged.moves, named: reason?.cards }}
        />
      }
      actions={
        <>
          <button
            type="button"
            class={isLost ? "button primary" : "button"}
            disabled={!hasMoved}
            onClick={takeBack}
          >
            Take it back
          </button>
          <button
            type="button"
            class="button"
            disabled={result === "hopeless"}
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
      <div
        class="verdict"
        role="status"
        data-result={fair?.badLuck ? "luck" : fair?.misjudgement ? "lost" : result}
      >
        <h2>{title}</h2>
        <p class={(fairResponse ?? why) && "why"}>
          <Signs text={fairResponse ? detail : (why?.text ?? detail)} />
        </p>
      </div>
      <div class="chips">
        <JudgingSwitch {...judging} />
        {why && (
          <button
            type="button"
            class="chip"
            onClick={() => onShowWhy({ line, from: lastTurnStart(line), why })}
          >
            Show me why
          </button>
        )}
      </div>
      {judging.isOn && <JudgedList position={position} {...judged} onTry={(move) => play.move(move)} />}
    </Frame>
  );
}
