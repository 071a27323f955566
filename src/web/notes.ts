import { signal } from "@preact/signals";

export interface NoteAction {
  readonly label: string;
  readonly run: () => void;
}

export interface Note {
  readonly text: string;
  readonly actions?: readonly NoteAction[];
  readonly busy?: boolean;
}

const READING_MS = 3500;
const DECIDING_MS = 12_000;

/** Shown for a while, over any standing note. */
export const passingNote = signal<Note | undefined>(undefined);

/** What the coach has to say about the position on the table. It stays until the next move. */
export const standingNote = signal<Note | undefined>(undefined);

/** For screen readers. A new object each time, so that the same words can be said twice. */
export const announcement = signal({ text: "", count: 0 });

let timer: number | undefined;

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

export function passNote(text: string, actions?: readonly NoteAction[]): void {
  passingNote.value = { text, actions };
  announce(text);
  clearTimeout(timer);
  const stay = actions ? DECIDING_MS : READING_MS + 40 * text.length;
  timer = window.setTimeout(() => {
    passingNote.value = undefined;
  }, stay);
}

export function standNote(note: Note): void {
  passingNote.value = undefined;
  standingNote.value = note;
  if (!note.busy) announce(note.text);
}

export function clearNotes(): void {
  passingNote.value = undefined;
  standingNote.value = undefined;
}
