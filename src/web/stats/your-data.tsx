import { useRef, useState } from "preact/hooks";
import { counted } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import { showDialog } from "../dialog-state.ts";
import { today } from "../format.ts";
import { exportAll, importAll } from "../storage/backup.ts";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

async function download(): Promise<string> {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(await exportAll()),
    download: `openhand-${today()}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return `Exported to ${link.download}.`;
}

export function YourData({ onImport }: { readonly onImport: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState("");

  async function report(job: Promise<string>): Promise<void> {
    try {
      setMessage(await job);
    } catch (error) {
      if (!(error instanceof OpenhandError)) throw error;
      setMessage(error.message);
    }
  }

  async function upload(file: File): Promise<string> {
    const changed = await importAll(file, (done) =>
      setMessage(`Checking the file: ${10 * Math.floor(10 * done)}%`),
    );
    onImport();
    return changed > 0
      ? `Imported ${counted(changed, "game")}.`
      : "Every game in that file was here already.";
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) void report(upload(file));
    // Otherwise the same file could not be chosen twice.
    input.value = "";
  }

  return (
    <section class="panel">
      <h2>Your data</h2>
      <p>
        Your games are kept in this browser alone. Export them as a backup or to move to another device;
        importing adds to what is here.
      </p>
      <div class="actions">
        <button type="button" class="button small primary" onClick={() => report(download())}>
          Export
        </button>
        <button type="button" class="button small" onClick={() => picker.current?.click()}>
          Import
        </button>
        <button type="button" class="button small" onClick={() => showDialog({ name: "settings" })}>
          Settings
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={pick} />
      </div>
      <p role="status">{message}</p>
    </section>
  );
}
