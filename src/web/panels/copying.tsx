import { showDialog } from "../dialog-state.ts";
import { passNote } from "../notes.ts";
import { Dialog } from "./dialog.tsx";

/** Where the clipboard is out of reach, the text is shown for copying by hand. */
export async function copyText(
  text: string,
  done: string,
  tell: (note: string) => void = passNote,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(done);
  } catch {
    showDialog({ name: "copy", text });
  }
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
