import type { IconNode } from "lucide";
import { Icon } from "./icon.tsx";
import { usePage } from "./page.ts";

interface ItemProps {
  readonly icon: IconNode;
  readonly label: string;
  /** What to do once the dialog has closed, or an address to go to. */
  readonly action: (() => unknown) | string;
  readonly isLong?: boolean;
}

export function MenuItem({ icon, label, action, isLong }: ItemProps) {
  const { dialogs } = usePage();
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
    dialogs.close();
    action();
  };
  return (
    <button type="button" class="menu-item" data-long={isLong} onClick={run}>
      {content}
    </button>
  );
}
