import type { IconNode } from "lucide";
import { Icon } from "./icon.tsx";
import { leaveFocusToGame } from "./keyboard.ts";

interface ToolProps {
  readonly label: string;
  readonly icon: IconNode;
  readonly run: () => void;
  readonly isAvailable?: boolean;
  readonly isLit?: boolean;
}

/** Never `disabled` outright: a button that runs out of work would drop the keyboard's focus. */
export function Tool({ label, icon, run, isAvailable = true, isLit }: ToolProps) {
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
