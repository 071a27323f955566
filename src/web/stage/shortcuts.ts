import { isPageKey, isTableInView, useKeydown } from "../widgets/keyboard.ts";
import { usePage } from "../widgets/page.ts";

type Command = "undo" | "redo" | "hint" | "newDeal" | "listKeys";

const SINGLE_KEYS = new Map<string, Command>([
  ["u", "undo"],
  ["z", "undo"],
  ["y", "redo"],
  ["h", "hint"],
  ["n", "newDeal"],
  ["?", "listKeys"],
]);

function commandFor(event: KeyboardEvent, singleKeys: boolean): Command | undefined {
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return singleKeys ? SINGLE_KEYS.get(key) : undefined;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** Binds the keys of whichever commands a screen has. */
export function useShortcuts(commands: Partial<Record<Command, () => void>>): void {
  const { settings } = usePage();
  useKeydown((event) => {
    const command = isPageKey(event) ? commandFor(event, settings.value.singleKeys) : undefined;
    const run = command && commands[command];
    if (!run || (command !== "listKeys" && !isTableInView())) return;
    event.preventDefault();
    // A key that is held down would deal thirty games a second.
    if (!(event.repeat && command === "newDeal")) run();
  });
}
