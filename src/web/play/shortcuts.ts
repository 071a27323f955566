import { showDialog } from "../dialog-state.ts";
import { isPageKey } from "../keyboard.ts";
import { settings } from "../storage/settings.ts";
import { newDeal } from "./attempts.ts";
import { loadExtras } from "./page.ts";
import { redo, undo } from "./turns.ts";

export const askForHint = () => void loadExtras().then(({ hint }) => hint());

const SINGLE_KEYS = new Map<string, () => void>([
  ["u", () => undo()],
  ["z", () => undo()],
  ["y", redo],
  ["h", askForHint],
  ["n", newDeal],
  ["?", () => showDialog({ name: "keys" })],
]);

function shortcutFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return settings.value.singleKeys ? SINGLE_KEYS.get(key) : undefined;
  if (key === "z") return event.shiftKey ? redo : () => undo();
  return key === "y" ? redo : undefined;
}

export function handleShortcut(event: KeyboardEvent): void {
  const run = isPageKey(event) ? shortcutFor(event) : undefined;
  if (!run) return;
  event.preventDefault();
  run();
}
