import { Lightbulb, Menu, Redo2, RotateCcw, Shuffle, Undo2 } from "lucide";
import { canRedo, canUndo, hasEnded } from "../../attempt/history.ts";
import type { Play } from "../game/play.ts";
import { Tool } from "../widgets/tool.tsx";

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
