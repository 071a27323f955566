import { useState } from "preact/hooks";
import type { Variant } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { Dialog, DialogFoot } from "../widgets/dialog.tsx";
import { usePage } from "../widgets/page.ts";
import { useDraft } from "../widgets/use-draft.ts";
import { type Pasted, readPasted } from "./pasting.ts";

export function PasteDialog({
  game,
  onRead,
}: {
  readonly game: Variant;
  readonly onRead: (pasted: Pasted) => void;
}) {
  const { dialogs } = usePage();
  const [text, setText] = useDraft(`board:${game}`);
  const [problem, setProblem] = useState<string>();
  function fill(): void {
    const pasted = readPasted(game, text);
    setProblem(pasted.problem);
    if (!pasted.entry) return;
    dialogs.close();
    onRead(pasted);
  }
  return (
    <Dialog title="Paste a board" wide>
      <label class="stacked">
        <span>A board like the example, or a deal number</span>
        <textarea
          class="code"
          rows={9}
          wrap="off"
          spellcheck={false}
          autocapitalize="characters"
          placeholder={writeBoard(dealPosition(game, 1))}
          aria-invalid={problem !== undefined}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <DialogFoot message={problem} isProblem>
        <button type="button" class="button primary" onClick={fill}>
          Fill the layout
        </button>
      </DialogFoot>
    </Dialog>
  );
}
