import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Notices } from "../base/notices.ts";
import type { LocalValues } from "../storage/local.ts";
import type { Settings } from "../storage/settings.ts";

export type OpenDialog =
  | { readonly name: "menu" | "deals" | "rules" | "enter" | "settings" | "keys" | "feedback" }
  | { readonly name: "bad-address" | "error" | "copy"; readonly text: string };

/** A page shows one dialog at a time. */
export class Dialogs {
  readonly open = signal<OpenDialog | undefined>(undefined);

  show(dialog: OpenDialog): void {
    this.open.value = dialog;
  }

  readonly close = (): void => {
    this.open.value = undefined;
  };

  /** An error that nothing expected is shown once, with a way to report it. The game is saved already. */
  watchForErrors(): void {
    const report = (error: unknown) => {
      if (error && this.open.peek()?.name !== "error") this.show({ name: "error", text: String(error) });
    };
    addEventListener("error", (event) => report(event.error));
    addEventListener("unhandledrejection", (event) => report(event.reason));
  }
}

/** What a page's entry script makes, and any widget on it may use. */
export interface Page {
  readonly settings: Settings;
  readonly notices: Notices;
  readonly dialogs: Dialogs;
  readonly local: LocalValues;
  /** Overrides the setting for Golf's stock, as a puzzle must. */
  readonly stockFaceDown?: boolean;
}

export const PageContext = createContext<Page | undefined>(undefined);

export const usePage = () => useContext(PageContext) as Page;
