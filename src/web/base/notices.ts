import { signal } from "@preact/signals";
import type { Piece } from "../../cards/card.ts";
import type { Clock } from "./clock.ts";

export interface NoteAction {
  readonly label: string;
  readonly run: () => void;
}

export interface Note {
  readonly text: string;
  readonly actions?: readonly NoteAction[];
  /** To be marked on the table. */
  readonly cards?: readonly Piece[];
  readonly busy?: boolean;
}

const READING_MS = 3500;
const DECIDING_MS = 12_000;

/** What the page has to say: notes for the eye, and announcements for screen readers. */
export class Notices {
  /** Counted, so that the same words can be said twice. */
  readonly announcement = signal({ text: "", count: 0 });
  private readonly passing = signal<Note | undefined>(undefined);
  readonly standing = signal<Note | undefined>(undefined);
  private keepPassing: (() => void) | undefined;

  constructor(private readonly clock: Clock) {}

  get note(): Note | undefined {
    return this.passing.value ?? this.standing.value;
  }

  announce(text: string): void {
    this.announcement.value = { text, count: this.announcement.peek().count + 1 };
  }

  /** Shows a note for a while, over any standing one. */
  pass(text: string, actions?: readonly NoteAction[]): void {
    this.passing.value = { text, actions };
    this.announce(text);
    this.keepPassing?.();
    this.keepPassing = this.clock.after(actions ? DECIDING_MS : READING_MS + 40 * text.length, () => {
      this.passing.value = undefined;
    });
  }

  /** Shows a note about the position on the table. It stays until the next move. */
  stand(note: Note): void {
    this.passing.value = undefined;
    this.standing.value = note;
    if (!note.busy) this.announce(note.text);
  }

  /** Shows a standing note whose words have been said already. */
  amend(note: Note): void {
    this.standing.value = note;
  }

  clear(): void {
    this.passing.value = undefined;
    this.standing.value = undefined;
  }
}
