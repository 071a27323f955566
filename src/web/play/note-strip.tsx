import { ChevronDown } from "lucide";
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

export function RulesButton() {
  return (
    <button type="button" class="to-guide" onMouseDown={leaveFocusToGame} onClick={showRules}>
      Rules and strategy
      <Icon shape={ChevronDown} />
    </button>
  );
}

function Idle() {
  const { store, coaching } = useGamePage();
  if (store.database.trouble.value)
    return <p class="not-saving">Not saving: this game may be lost when you leave.</p>;
  return coaching.value?.greeting.value ?? <RulesButton />;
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
