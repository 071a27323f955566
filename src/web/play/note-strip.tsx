import { ChevronDown } from "lucide";
import { firstLesson, lessonUrl } from "../base/address.ts";
import { useGamePage } from "../stage/game-page.ts";
import { Icon } from "../widgets/icon.tsx";
import { leaveFocusToGame } from "../widgets/keyboard.ts";
import { NoteView } from "../widgets/notes.tsx";

/** Left to itself, the focus would put the middle of the guide on the screen. */
export function showRules(): void {
  const heading = document.getElementById("how-to-play");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

function RulesButton() {
  return (
    <button type="button" class="to-guide" onMouseDown={leaveFocusToGame} onClick={showRules}>
      Rules and strategy
      <Icon shape={ChevronDown} />
    </button>
  );
}

function Idle() {
  const { game, store, isLessonOffered } = useGamePage();
  if (store.database.trouble.value)
    return <p class="not-saving">Not saving: this game may be lost when you leave.</p>;
  if (!isLessonOffered.value) return <RulesButton />;
  return (
    <div class="lesson-offer">
      <a class="to-lesson" href={lessonUrl(firstLesson(game.id))}>
        New here? Take a lesson
      </a>
      <RulesButton />
    </div>
  );
}

/** The one place for messages. It has room of its own, and while there are none it shows that the page goes on. */
export function NoteStrip() {
  const { notices, settings } = useGamePage();
  const { note } = notices;
  return (
    <div class="note-strip" data-roomy={settings.value.warnOfLoss}>
      {note ? <NoteView note={note} /> : <Idle />}
    </div>
  );
}
