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
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled && error && openDialog.peek()?.name !== "error")
      showDialog({ name: "error", text: String(error) });
    return isCancelled;
  };
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason) && event.preventDefault());
}
