import { ArrowRightToLine, ClipboardPaste, Eraser, FlipHorizontal2, Trash2, Undo2 } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import type { Card } from "../../cards/card.ts";
import { GAME_IDS, type Variant } from "../../games/position.ts";
import { gameFor } from "../../games/registry.ts";
import { marksFaceDown } from "../../notation/screen-rows.ts";
import { siteUrl } from "../base/address.ts";
import { Logo } from "../widgets/icon.tsx";
import { isPageKey, isTableInView, useKeydown } from "../widgets/keyboard.ts";
import { Signs } from "../widgets/signs.tsx";
import { Tool } from "../widgets/tool.tsx";
import {
  canTurn,
  type Editing,
  endPile,
  erase,
  put,
  remove,
  startEditing,
  stopsOf,
  turn,
} from "./editing.ts";
import { cardsLeft, emptyEntry, emptySpots, isSameSpot, placeAt, type Spot } from "./entry.ts";
import type { EntryEditor } from "./entry-editor.ts";
import { PasteDialog } from "./paste-dialog.tsx";
import { readPasted } from "./pasting.ts";
import { Picker } from "./picker.tsx";
import { Places, spotName } from "./places.tsx";
import { readEntry, repeatedCards } from "./reading.ts";
import { useSolvePage } from "./solve-page.ts";
import { useSlipGuard } from "./use-slip-guard.ts";

/** Up and down go from place to place, and left and right from pile to pile. */
function neighbour({ entry, spot }: Editing, key: string): Spot | undefined {
  const stops = stopsOf(entry);
  const at = stops.findIndex((stop) => isSameSpot(stop, spot));
  if (key === "ArrowDown" || key === "ArrowUp") return stops[at + (key === "ArrowDown" ? 1 : -1)];
  const onward =
    key === "ArrowRight" ? stops.slice(at) : key === "ArrowLeft" ? stops.slice(0, at).reverse() : [];
  const pile = onward.find((stop) => stop.pile !== spot.pile)?.pile;
  return stops.findLast((stop) => stop.pile === pile && stop.index <= spot.index);
}

function useEntryKeys(editor: EntryEditor, solve: () => void): void {
  useKeydown((event) => {
    if (!isPageKey(event) || !isTableInView()) return;
    const isLoose = !(event.target instanceof Element && event.target.matches("a, button:not(.place)"));
    const spot = neighbour(editor.editing.peek(), event.key);
    if (spot) editor.select(spot);
    else if (event.key === "Backspace") editor.change(erase);
    else if (event.key === "Delete") editor.change(remove);
    else if (event.key === ".") editor.change(endPile);
    else if (event.key === "f" && !event.ctrlKey && !event.metaKey) editor.change(turn);
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) editor.undo();
    else if (event.key === "Enter" && isLoose) solve();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    function paste({ clipboardData }: ClipboardEvent): void {
      const text = clipboardData?.getData("text");
      if (text && !document.querySelector("dialog[open]")) editor.fill(readPasted(editor.game, text));
    }
    const reread = () => editor.reread();
    document.addEventListener("paste", paste);
    addEventListener("focus", reread);
    return () => {
      document.removeEventListener("paste", paste);
      removeEventListener("focus", reread);
    };
  }, [editor]);
}

interface EntryScreenProps {
  readonly editor: EntryEditor;
  readonly onChooseGame: (game: Variant) => void;
  readonly onSolve: (board: string) => void;
}

export function EntryScreen({ editor, onChooseGame, onSolve }: EntryScreenProps) {
  const { dialogs } = useSolvePage();
  const { game } = editor;
  const { entry, spot } = editor.editing.value;
  const pasteProblem = editor.pasteProblem.value;
  const { board, text, isProblem } = useMemo(() => readEntry(entry), [entry]);
  const isSlip = useSlipGuard();
  const isOnPlace = placeAt(entry, spot) !== undefined;
  function solve(): void {
    const now = readEntry(editor.editing.peek().entry);
    if (now.board) onSolve(now.board);
  }
  function pick(card: Card): void {
    // A card between two taps on End pile shows that both were meant.
    isSlip(card);
    editor.change((editing) => put(editing, card));
  }
  useEntryKeys(editor, solve);
  const { isDown } = placeAt(entry, spot) ?? {};
  const where = `${spotName(entry, spot)}${isDown && spot.pile !== "s" ? ", face down" : ""}. `;
  return (
    <div class="screen entering">
      <div class="header">
        <a class="home-link" href={siteUrl()} aria-label="Openhand: all games">
          <Logo />
        </a>
        <span class="game-name">Solve</span>
        <select
          aria-label="Game"
          value={gameFor(game).id}
          onChange={({ currentTarget }) => onChooseGame(currentTarget.value as Variant)}
        >
          {GAME_IDS.map((id) => (
            <option key={id} value={id}>
              {gameFor(id).name}
            </option>
          ))}
        </select>
        <Tool label="Paste" icon={ClipboardPaste} run={() => dialogs.show({ name: "enter" })} />
        <Tool label="Clear" icon={Trash2} run={() => editor.change(() => startEditing(emptyEntry(game)))} />
      </div>
      <Places
        entry={entry}
        spot={spot}
        repeated={repeatedCards(entry)}
        marksGaps={pasteProblem !== undefined}
        onSelect={(chosen) => editor.select(chosen)}
        onChooseGame={onChooseGame}
        onRedeals={(redeals) => editor.change(() => ({ entry: { ...entry, redeals }, spot }))}
      />
      <section class="sheet entry-panel" aria-label="Enter the cards">
        <p class={pasteProblem || isProblem ? "entry-status problem" : "entry-status"} role="status">
          <Signs text={pasteProblem ?? (isProblem || emptySpots(entry).length === 0 ? text : where + text)} />
        </p>
        <Picker pack={gameFor(game).pack} left={cardsLeft(entry)} canSwap onPick={pick} />
        <div class="entry-tools">
          <Tool label="Undo" icon={Undo2} isAvailable={editor.canUndo} run={() => editor.undo()} />
          <Tool label="Remove" icon={Eraser} isAvailable={isOnPlace} run={() => editor.change(remove)} />
          <Tool
            label="End pile"
            icon={ArrowRightToLine}
            run={() => isSlip("end") || editor.change(endPile)}
          />
          {marksFaceDown(gameFor(game)) && (
            <Tool
              label={isDown ? "Face up" : "Face down"}
              icon={FlipHorizontal2}
              isAvailable={canTurn({ entry, spot })}
              run={() => editor.change(turn)}
            />
          )}
          <button type="button" class="button primary" aria-disabled={!board} onClick={solve}>
            Solve
          </button>
        </div>
      </section>
      {dialogs.open.value?.name === "enter" && (
        <PasteDialog game={game} onRead={(pasted) => editor.fill(pasted)} />
      )}
    </div>
  );
}
