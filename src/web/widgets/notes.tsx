import type { Note } from "../base/notices.ts";
import { leaveFocusToGame } from "./keyboard.ts";
import { usePage } from "./page.ts";
import { Signs } from "./signs.tsx";

export function NoteView({ note }: { readonly note: Note }) {
  return (
    <div class="note" data-busy={note.busy} key={note.text}>
      <p>
        <Signs text={note.text} />
      </p>
      {note.actions?.map(({ label, run }) => (
        <button type="button" class="button small" key={label} onMouseDown={leaveFocusToGame} onClick={run}>
          {label}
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
