import { useMemo, useState } from "preact/hooks";
import { endOf } from "../../attempt/line.ts";
import { OpenhandError } from "../../error.ts";
import { type BoardReading, readBoard } from "../../notation/read-board.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { closeDialog } from "../dialog-state.ts";
import { leaveFor } from "../play/attempts.ts";
import { GAME } from "../play/page.ts";
import { attemptAt } from "../play/routing.ts";
import type { Session } from "../play/session.ts";
import { Picture } from "../table/picture.tsx";
import { Dialog } from "./dialog.tsx";

const PREVIEW = { width: 520, height: 380 };

function understand(text: string): Partial<BoardReading> & { readonly problem?: string } {
  try {
    return text.trim() === "" ? {} : readBoard(GAME, text);
  } catch (error) {
    if (!(error instanceof OpenhandError)) throw error;
    return { problem: error.message };
  }
}

/** Kept outside the dialog, so that closing it by accident loses no typing. */
let draft = "";

export function EnterDialog({ session }: { readonly session: Session }) {
  const [text, setText] = useState(draft);
  draft = text;
  const { position, warnings, problem } = useMemo(() => understand(text), [text]);
  async function play() {
    if (!position) return;
    leaveFor(await attemptAt({ start: writeBoard(position), origin: { kind: "link" } }));
    closeDialog();
  }
  return (
    <Dialog title="Enter a deal" wide>
      <div class="enter">
        <label class="stacked">
          <span>Paste or type a board, like the example</span>
          <textarea
            class="code"
            rows={11}
            wrap="off"
            spellcheck={false}
            autocapitalize="characters"
            placeholder={writeBoard(session.history.line.start)}
            aria-invalid={problem !== undefined}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="preview">
          {position ? (
            <Picture position={position} size={PREVIEW} label="The board as it was understood" />
          ) : (
            <p>The board will be drawn here.</p>
          )}
        </div>
      </div>
      <p class="problem" role="status">
        {problem ?? warnings?.join(" ")}
      </p>
      <div class="actions">
        <button type="button" class="button" onClick={() => setText(writeBoard(endOf(session.history.line)))}>
          Copy the table
        </button>
        <button type="button" class="button primary" disabled={!position} onClick={play}>
          Play this deal
        </button>
      </div>
    </Dialog>
  );
}
