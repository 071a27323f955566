import { signal } from "@preact/signals";
import type { Variant } from "../../games/position.ts";
import type { Drafts } from "./drafts.ts";
import { type Editing, startEditing } from "./editing.ts";
import { cardsLeft, emptyEntry, type Spot } from "./entry.ts";
import type { Pasted } from "./pasting.ts";

/** One game's draft, with Undo. Every change is stored at once. */
export class EntryEditor {
  readonly editing;
  /** What was wrong with the text that was pasted. It stands until the next change. */
  readonly pasteProblem = signal<string | undefined>(undefined);
  private readonly earlier: Editing[] = [];

  constructor(
    readonly game: Variant,
    private readonly drafts: Drafts,
  ) {
    this.editing = signal(startEditing(drafts.read(game)));
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  get isBlank(): boolean {
    return cardsLeft(this.editing.peek().entry).length === cardsLeft(emptyEntry(this.game)).length;
  }

  select(spot: Spot): void {
    this.editing.value = { ...this.editing.peek(), spot };
  }

  change(edit: (editing: Editing) => Editing): void {
    this.earlier.push(this.editing.peek());
    this.show(edit(this.editing.peek()));
  }

  fill({ entry, problem }: Pasted): void {
    if (entry) this.change(() => startEditing(entry));
    this.pasteProblem.value = problem;
  }

  undo(): void {
    const last = this.earlier.pop();
    if (last) this.show(last);
  }

  /** For when another tab may have changed the draft. */
  reread(): void {
    const entry = this.drafts.read(this.game);
    if (JSON.stringify(entry.piles) !== JSON.stringify(this.editing.peek().entry.piles))
      this.change(() => startEditing(entry));
  }

  private show(editing: Editing): void {
    this.editing.value = editing;
    this.pasteProblem.value = undefined;
    this.drafts.write(editing.entry);
  }
}
