import type { IconNode } from "lucide";
import { closeDialog } from "../dialog-state.ts";
import { Icon } from "./icon.tsx";

interface ItemProps {
  readonly icon: IconNode;
  readonly label: string;
  /** What to do once the dialog has closed, or an address to go to. */
  readonly action: (() => unknown) | string;
  readonly isLong?: boolean;
}

export function MenuItem({ icon, label, action, isLong }: ItemProps) {
  const content = (
    <>
      <Icon shape={icon} />
      {label}
    </>
  );
  if (typeof action === "string") {
    return (
      <a class="menu-item" href={action}>
        {content}
      </a>
    );
  }
  const run = () => {
    closeDialog();
    action();
  };
  return (
    <button type="button" class="menu-item" data-long={isLong} onClick={run}>
      {content}
    </button>
  );
}
