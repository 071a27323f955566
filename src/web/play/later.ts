import { type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Position } from "../../games/position.ts";
import type { Address, Wanted } from "../address.ts";
import type { OpenDialog } from "../dialog-state.ts";
import { passNote } from "../notes.ts";
import type { Replayed } from "../storage/loading.ts";
import type { Subject } from "./page.ts";
import type { Session } from "./session.ts";

/** The coach, the review and the dialogs: all that the first move can do without. */
interface Extras {
  readonly EndScreen: FunctionComponent<{ session: Session }>;
  readonly GameDialogs: FunctionComponent<{ dialog: OpenDialog }>;
  readonly ReviewScreen: FunctionComponent<{ subject: Subject }>;
  readonly par: ReadonlySignal<number | undefined>;
  hint(): Promise<void>;
  openReview(replayed: Replayed): void;
  subjectOf(address: Address, wanted?: Wanted, own?: Replayed): Promise<Subject>;
  playSound(after: Position): void;
}

export const extras = signal<Extras | undefined>(undefined);

let fetchExtras: () => Promise<Extras>;

/** The entry script says where they are, so that they can import the table without its importing them. */
export function findExtrasBy(fetch: () => Promise<Extras>): void {
  fetchExtras = fetch;
}

export async function loadExtras(): Promise<Extras> {
  extras.value ??= await fetchExtras().catch((error: unknown) => {
    passNote("Hints and menus could not be fetched. Your game is kept.", [
      { label: "Reload", run: () => location.reload() },
    ]);
    throw error;
  });
  return extras.value;
}
