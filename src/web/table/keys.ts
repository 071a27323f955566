import type { PileName } from "../../games/position.ts";
import { isLooseSpace, isPageKey } from "../widgets/keyboard.ts";
import type { Controls, Spot } from "./controls/controls.ts";
import { type Cursor, moveCursor, numberedPile } from "./cursor.ts";
import type { Scene } from "./scene.ts";
import { readPile, readTable } from "./words.ts";

export interface KeyTarget {
  readonly scene: Scene;
  readonly controls: Controls;
  readonly cursor: Cursor;
  readonly hasFocus: boolean;
  readonly singleKeys: boolean;
  focus(cursor: Cursor): void;
  /** Moves the cursor, and the focus only if the table has it. */
  follow(cursor: Cursor): void;
  tap(spot: Spot): void;
  lift(spot: Spot): void;
  /** Lets go of a card that is lifted or being dragged. */
  putDown(): void;
  draw(): void;
  say(text: string): void;
}

export function spotOf(controls: Controls, { pile, depth }: Cursor): Spot {
  const stops = controls.stops(pile);
  return stops[depth] ?? stops[0] ?? { pile };
}

function singleKeyAction(key: string, table: KeyTarget, isOnControl: boolean): (() => void) | undefined {
  const { scene, controls } = table;
  if (key === "r") return () => table.say(readPile(scene, table.cursor.pile));
  if (key === "t") return () => table.say(readTable(scene));
  if (scene.position.piles.s && (key === "d" || (key === " " && !isOnControl))) return table.draw;
  const pile: PileName | undefined = /^\d$/.test(key) ? numberedPile(scene, controls, key) : undefined;
  if (!pile) return undefined;
  const cursor = { pile, depth: controls.likeliestStop?.(pile) ?? 0 };
  return () => {
    table.follow(cursor);
    table.tap(spotOf(controls, cursor));
  };
}

function actionFor(event: KeyboardEvent, table: KeyTarget): (() => void) | undefined {
  const { key } = event;
  const { scene, controls, cursor, hasFocus } = table;
  const isOnControl = !hasFocus && !isLooseSpace(event);
  if (key === "Escape") return table.putDown;
  if (hasFocus && key === "Enter")
    return () => table[event.shiftKey ? "lift" : "tap"](spotOf(controls, cursor));
  if (hasFocus && key.startsWith("Arrow")) return () => table.focus(moveCursor(scene, controls, cursor, key));
  // Up and Down are left to scroll the page until the table has the focus.
  if (key === "ArrowLeft" || key === "ArrowRight") return () => table.focus(cursor);
  return table.singleKeys ? singleKeyAction(key.toLowerCase(), table, isOnControl) : undefined;
}

export function handleKey(event: KeyboardEvent, table: KeyTarget): void {
  const action = isPageKey(event) && !event.ctrlKey && !event.metaKey ? actionFor(event, table) : undefined;
  if (!action) return;
  event.preventDefault();
  action();
}
