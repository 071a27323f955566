import { leaveFocusToGame } from "../keyboard.ts";
import { passingNote, standingNote } from "../notes.ts";
import { storageTrouble } from "../storage/health.ts";

/** The one place for messages. It has room of its own, so it covers no card. */
export function NoteStrip() {
  const note = passingNote.value ?? standingNote.value;
  return (
    <div class="note-strip">
      {note ? (
        <div class="note" data-busy={note.busy} key={note.text}>
          <p>{note.text}</p>
          {note.actions?.map(({ label, run }) => (
            <button
              type="button"
              class="button small"
              key={label}
              onMouseDown={leaveFocusToGame}
              onClick={run}
            >
              {label}
            </button>
          ))}
        </div>
      ) : (
        storageTrouble.value && <p class="not-saving">Not saving: this game will be lost when you leave.</p>
      )}
    </div>
  );
}
