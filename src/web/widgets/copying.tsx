import { Dialog } from "./dialog.tsx";
import { usePage } from "./page.ts";

/** Copies text, and says `done` in a note or through `tell`. Without a clipboard, the text is shown for copying by hand. */
export function useCopy(tell?: (done: string) => void) {
  const { notices, dialogs } = usePage();
  return async (text: string, done: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      if (tell) tell(done);
      else notices.pass(done);
    } catch {
      dialogs.show({ name: "copy", text });
    }
  };
}

export function CopyDialog({ text }: { readonly text: string }) {
  return (
    <Dialog title="Copy this">
      <textarea
        readOnly
        rows={6}
        aria-label="Text to copy"
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
