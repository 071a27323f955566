import { showDialog } from "../dialog-state.ts";
import { isPageKey, isTableInView } from "../keyboard.ts";
import { settings } from "../storage/settings.ts";
import { newDeal } from "./attempts.ts";
import { loadExtras } from "./later.ts";
import { redo, undo } from "./turns.ts";

export const askForHint = () => void loadExtras().then(({ hint }) => hint());

const undoTurn = () => undo();
const showKeys = () => showDialog({ name: "keys" });

const SINGLE_KEYS = new Map<string, () => void>([
  ["u", undoTurn],
  ["z", undoTurn],
  ["y", redo],
  ["h", askForHint],
  ["n", newDeal],
  ["?", showKeys],
]);

function shortcutFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return settings.value.singleKeys ? SINGLE_KEYS.get(key) : undefined;
  if (key === "z") return event.shiftKey ? redo : undoTurn;
  return key === "y" ? redo : undefined;
}

/** For a screen with an Undo of its own. */
export const isUndoKey = (event: KeyboardEvent) => isPageKey(event) && shortcutFor(event) === undoTurn;

export function handleShortcut(event: KeyboardEvent): void {
  const run = isPageKey(event) ? shortcutFor(event) : undefined;
  if (!run || (run !== showKeys && !isTableInView())) return;
  event.preventDefault();
  run();
}
