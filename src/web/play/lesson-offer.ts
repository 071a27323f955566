import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isBegun } from "../../attempt/history.ts";
import type { GameId } from "../../games/position.ts";
import type { Session } from "../game/session.ts";
import { isNewTo, type NewcomerParts, noteKnown } from "../progress/newcomer.ts";

/** Whether a game's first lesson is on offer: to a newcomer, until their first move. */
export function offerLesson(
  game: GameId,
  parts: NewcomerParts & { readonly session: Session },
): ReadonlySignal<boolean> {
  const isNew = signal(false);
  let hasMoved = false;
  void isNewTo(game, parts).then((answer) => {
    isNew.value = answer && !hasMoved;
  });
  computed(() => parts.session.current && isBegun(parts.session.current.history)).subscribe((isUnderWay) => {
    if (!isUnderWay) return;
    hasMoved = true;
    isNew.value = false;
    noteKnown(game, parts.local);
  });
  return isNew;
}
