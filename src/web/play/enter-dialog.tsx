import { useMemo } from "preact/hooks";
import { endOf } from "../../attempt/line.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { LAST_DEAL } from "../../cards/shuffle.ts";
import { OpenhandError } from "../../error.ts";
import type { Variant } from "../../games/position.ts";
import { dealPosition, isWon } from "../../games/referee.ts";
import { gameFor, variantOf, variantsOf } from "../../games/registry.ts";
import { type BoardReading, readBoard } from "../../notation/read-board.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { solveUrl } from "../progress/addresses.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { Picture } from "../table/picture.tsx";
import { Dialog, DialogFoot } from "../widgets/dialog.tsx";
import { useDraft } from "../widgets/use-draft.ts";
import { useDealing } from "./deals-dialog.tsx";

const PREVIEW = { width: 520, height: 380 };

function understand(game: Variant, text: string): Partial<BoardReading> & { readonly problem?: string } {
  try {
    const reading = text.trim() === "" ? undefined : readBoard(game, text);
    return reading && isWon(reading.position) ? { problem: "This board is already won." } : { ...reading };
  } catch (error) {
    if (!(error instanceof OpenhandError)) throw error;
    return { problem: error.message };
  }
}

/** A board of Spider says for itself how many suits it has. */
function understandAny(game: Variant, text: string) {
  const reading = understand(game, text);
  const others = reading.problem && gameFor(game).family === "spider" ? variantsOf("spider") : [];
  return others.map(({ variant }) => understand(variant, text)).find(({ position }) => position) ?? reading;
}

export function EnterDialog({ current }: { readonly current: Replayed }) {
  const { game, lobby, kitFor } = useGamePage();
  const { analyst } = useCoaching();
  const deal = useDealing();
  const variant = current.attempt.game;
  const [text, setText] = useDraft(`board:${game.id}`);
  const [replaced, setReplaced] = useDraft(`replaced-board:${game.id}`);
  const { position, warnings, problem } = useMemo(() => understandAny(variant, text), [text, variant]);
  const table = endOf(current.history.line);
  const tableText = writeBoard(table);
  // Never the deal on the table, whose face-down cards it would give away.
  const example = dealPosition(variant, current.attempt.start === LAST_DEAL ? 1 : LAST_DEAL);
  const canPutBack = replaced !== "" && text === tableText;

  function swap(): void {
    if (text !== tableText) setReplaced(text);
    setText(canPutBack ? replaced : tableText);
  }
  const play = () =>
    position &&
    deal(() =>
      lobby.choose({ game: variantOf(position), start: writeBoard(position), origin: { kind: "link" } }),
    );
  const caution =
    analyst.fair.seesMore(table) && text !== tableText ? "Copying the table shows its face-down cards." : "";
  const complaint = problem ?? warnings?.join(" ");
  return (
    <Dialog title="Enter a deal" wide>
      <p class="aside">
        <a href={solveUrl(variant, text.trim() && String(new URLSearchParams({ board: text })))}>
          Solve a deal
        </a>{" "}
        to tap the cards in, leave some unknown, or follow a solution.
      </p>
      <div class="enter">
        <label class="stacked">
          <span>Paste or type a board, like the example</span>
          <textarea
            class="code"
            rows={11}
            wrap="off"
            spellcheck={false}
            autocapitalize="characters"
            placeholder={writeBoard(example)}
            aria-invalid={problem !== undefined}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="preview">
          {position ? (
            <Picture
              kit={kitFor(game)}
              position={position}
              size={PREVIEW}
              label="The board as it was understood"
            />
          ) : (
            <p>The board will be drawn here.</p>
          )}
        </div>
      </div>
      <DialogFoot message={complaint || caution} isProblem={Boolean(complaint)}>
        <button type="button" class="button" onClick={swap}>
          {canPutBack ? "Put my text back" : "Copy the table"}
        </button>
        <button type="button" class="button primary" disabled={!position} onClick={play}>
          Play this deal
        </button>
      </DialogFoot>
    </Dialog>
  );
}
