import type { Note } from "../base/notices.ts";
import { leaveFocusToGame } from "./keyboard.ts";
import { usePage } from "./page.ts";
import { Signs } from "./signs.tsx";

const LONGEST_BESIDE_BUTTONS = 90;

export function NoteView({ note }: { readonly note: Note }) {
  return (
    <div
      class="note"
      data-busy={note.busy}
      data-long={note.text.length > LONGEST_BESIDE_BUTTONS}
      key={note.text}
    >
      <p>
        <Signs text={note.text} />
      </p>
      {/* A new note gets new buttons, which is how the second half of a double click is told from a first. */}
      {note.actions?.map((action) => (
        <button
          type="button"
          class="button small"
          key={action}
          onMouseDown={leaveFocusToGame}
          onClick={action.run}
        >
          {action.label}
        </button>
      ))}
    </div>
  );
}

/** The page's one live region. Each announcement is a new node, so that repeated words are heard again. */
export function Announcer() {
  const { text, count } = usePage().notices.announcement.value;
  return (
    <div class="unseen" role="status" aria-live="polite">
      <span key={count}>{text}</span>
    </div>
  );
}
