import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { isBegun } from "../../attempt/history.ts";
import type { GameId } from "../../games/position.ts";
import type { Session } from "../game/session.ts";
import { firstLesson, lessonUrl } from "../progress/addresses.ts";
import { isNewTo, type NewcomerParts } from "../progress/newcomer.ts";
import { RulesButton } from "./note-strip.tsx";

function LessonOffer({ game }: { readonly game: GameId }) {
  return (
    <div class="lesson-offer">
      <a href={lessonUrl(firstLesson(game))}>New here? Take a lesson</a>
      <RulesButton />
    </div>
  );
}

/** What the strip under the table shows a newcomer to a game, until their first move. */
export function offerLesson(
  game: GameId,
  parts: NewcomerParts & { readonly session: Session },
): ReadonlySignal<VNode | undefined> {
  const hasMoved = signal(false);
  const isNew = signal(false);
  void isNewTo(game, parts).then((answer) => {
    isNew.value = answer;
  });
  computed(() => parts.session.current).subscribe((current) => {
    if (current && isBegun(current.history)) hasMoved.value = true;
  });
  return computed(() => (isNew.value && !hasMoved.value ? <LessonOffer game={game} /> : undefined));
}
