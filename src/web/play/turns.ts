import { batch, signal } from "@preact/signals";
import type { Action, Mover } from "../../attempt/attempt.ts";
import {
  automaticActions,
  canRedo,
  canUndo,
  hasEnded,
  moveActions,
  turnActions,
} from "../../attempt/history.ts";
import { endOf, type Line } from "../../attempt/line.ts";
import type { Advice } from "../../coach/hint.ts";
import { type Move, sameMove } from "../../games/move.ts";
import { refusal } from "../../games/referee.ts";
import { announce, clearNotes } from "../notes.ts";
import { settings } from "../storage/settings.ts";
import { extras } from "./later.ts";
import { movedCards, tellTurn, tellUndo } from "./narration.ts";
import { record, type Session, session } from "./session.ts";

/** The hint on show. Any change to the position takes it away. */
export const shownHint = signal<Extract<Advice, { kind: "move" }> | undefined>(undefined);

/** Logs actions that change the line, and tells the player what they did. */
function change(before: Line, actions: readonly Action[]): void {
  batch(() => {
    shownHint.value = undefined;
    clearNotes();
    record(actions);
    const current = session.value as Session;
    const added = current.history.line.steps.slice(before.steps.length);
    const removed = before.steps.slice(current.history.line.steps.length);
    session.value = { ...current, arrival: { by: "play", order: movedCards(added) } };
    announce(added.length > 0 ? tellTurn(endOf(before), added) : tellUndo(removed));
    extras.value?.playSound(endOf(current.history.line));
  });
}

export function playMove(move: Move, by: Mover = "player"): void {
  const history = session.value?.history;
  if (!history || history.givenUp || refusal(endOf(history.line), move)) return;
  const hint = shownHint.value;
  // A hinted move sets off only what keeps to the plan, even when the player makes it by hand.
  const actions =
    hint && sameMove(hint.move, move)
      ? [...moveActions([move], by), ...moveActions(hint.followers, "auto")]
      : turnActions(history.line, move, settings.value.autoPlay);
  change(history.line, actions);
}

export function undo(turns = 1): void {
  const history = session.value?.history;
  if (history && canUndo(history)) change(history.line, Array<Action>(turns).fill({ type: "undo" }));
}

export function redo(): void {
  const history = session.value?.history;
  if (history && canRedo(history)) change(history.line, [{ type: "redo" }]);
}

/** Turning automatic play on sends home the safe cards that were waiting. */
export function followAutoPlaySetting(): void {
  let wasOff = false;
  settings.subscribe(({ autoPlay }) => {
    const history = session.value?.history;
    const isTurnedOn = wasOff && autoPlay !== "off";
    wasOff = autoPlay === "off";
    if (!history || hasEnded(history) || !isTurnedOn || document.hidden) return;
    const waiting = automaticActions(history.line, "safe");
    if (waiting.length > 0) change(history.line, waiting);
  });
}

export function giveUp(): void {
  shownHint.value = undefined;
  clearNotes();
  record([{ type: "give-up" }]);
  announce("You gave up. Undo takes that back.");
}
