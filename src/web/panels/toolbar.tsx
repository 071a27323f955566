import { type IconNode, Lightbulb, Menu, Redo2, RotateCcw, Shuffle, Undo2 } from "lucide";
import { canRedo, canUndo, type History, hasEnded } from "../../attempt/history.ts";
import { showDialog } from "../dialog-state.ts";
import { leaveFocusToGame } from "../keyboard.ts";
import { newDeal, restart } from "../play/attempts.ts";
import { askForHint } from "../play/shortcuts.ts";
import { redo, shownHint, undo } from "../play/turns.ts";
import { Icon } from "./icon.tsx";

interface ToolProps {
  readonly label: string;
  readonly icon: IconNode;
  readonly run: () => void;
  readonly isAvailable?: boolean;
  readonly isLit?: boolean;
}

/** Never `disabled` outright: a button that runs out of work would drop the keyboard's focus. */
function Tool({ label, icon, run, isAvailable = true, isLit }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      aria-disabled={!isAvailable}
      data-lit={isLit}
      onMouseDown={leaveFocusToGame}
      onClick={() => isAvailable && run()}
    >
      <Icon shape={icon} />
      <span>{label}</span>
    </button>
  );
}

export function Toolbar({ history }: { readonly history: History }) {
  return (
    <div class="toolbar">
      <Tool label="New deal" icon={Shuffle} run={newDeal} />
      <Tool label="Restart" icon={RotateCcw} run={restart} />
      <Tool label="Undo" icon={Undo2} run={undo} isAvailable={canUndo(history)} />
      <Tool label="Redo" icon={Redo2} run={redo} isAvailable={canRedo(history)} />
      <Tool
        label="Hint"
        icon={Lightbulb}
        run={askForHint}
        isAvailable={!hasEnded(history)}
        isLit={!!shownHint.value}
      />
      <Tool label="More" icon={Menu} run={() => showDialog({ name: "menu" })} />
    </div>
  );
}
