import { type IconNode, Lightbulb, Menu, Redo2, RotateCcw, Shuffle, Undo2 } from "lucide";
import { canRedo, canUndo, hasEnded } from "../../attempt/history.ts";
import type { Play } from "../game/play.ts";
import { Icon } from "../widgets/icon.tsx";
import { leaveFocusToGame } from "../widgets/keyboard.ts";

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

interface ToolbarProps {
  readonly play: Play;
  readonly commands: Record<"newDeal" | "restart" | "undo" | "redo" | "hint" | "more", () => void>;
}

export function Toolbar({ play, commands }: ToolbarProps) {
  const history = play.history.value;
  return (
    <div class="toolbar">
      <Tool label="New deal" icon={Shuffle} run={commands.newDeal} />
      <Tool label="Restart" icon={RotateCcw} run={commands.restart} />
      <Tool label="Undo" icon={Undo2} run={commands.undo} isAvailable={canUndo(history)} />
      <Tool label="Redo" icon={Redo2} run={commands.redo} isAvailable={canRedo(history)} />
      <Tool
        label="Hint"
        icon={Lightbulb}
        run={commands.hint}
        isAvailable={!hasEnded(history)}
        isLit={!!play.hint.value}
      />
      <Tool label="More" icon={Menu} run={commands.more} />
    </div>
  );
}
