import { signal } from "@preact/signals";

export type OpenDialog =
  | { readonly name: "menu" | "deals" | "enter" | "settings" | "keys" | "feedback" }
  | { readonly name: "bad-address" | "error" | "copy"; readonly text: string };

export const openDialog = signal<OpenDialog | undefined>(undefined);

export function showDialog(dialog: OpenDialog | undefined): void {
  openDialog.value = dialog;
}

export const closeDialog = () => showDialog(undefined);

/** An error that nothing expected is shown once, with a way to report it. The game is saved already. */
export function watchForErrors(): void {
  const report = (error: unknown) => {
    if (error && openDialog.peek()?.name !== "error") showDialog({ name: "error", text: String(error) });
  };
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}
