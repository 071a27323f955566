import { useRef, useState } from "preact/hooks";
import { counted } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import { Unreachable } from "../base/fetching.ts";
import { today } from "../base/format.ts";
import type { Backup } from "../storage/backup.ts";
import { askOnceToPersist, askToPersist, isPersistent } from "../storage/persistence.ts";
import { Message } from "../widgets/message.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import { useStatsPage } from "./stats-page.ts";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

function save(file: Blob, name: string): string {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return name;
}

async function download(backup: Backup): Promise<string> {
  const { files, isWhole } = await backup.export();
  const names = files.map((file, index) =>
    save(file, `openhand-${today()}${files.length > 1 ? `-part-${index + 1}` : ""}.json`),
  );
  const caveat = isWhole ? "" : " It holds only your unsaved games, as the stored ones could not be read.";
  return `Exported to ${names.join(", ")}.${caveat}`;
}

function Persistence({ hasGames }: { readonly hasGames: boolean }) {
  const { local } = useStatsPage();
  const [granted, setGranted] = useState<boolean>();
  const { value: wasGranted } = useLoaded(async () => {
    // Not waited for: Firefox answers only when the player does.
    if (hasGames) void askOnceToPersist(local).then((answer) => answer && setGranted(true));
    return isPersistent();
  }, [hasGames]);
  if (wasGranted === undefined) return null;
  if (wasGranted || granted)
    return <p class="aside">This browser has agreed to keep them until you clear its data.</p>;
  return (
    <p class="aside" aria-live="polite">
      This browser may clear them when it is short of space. Safari does after a week without a visit, unless
      Openhand is on your Home Screen or in the Dock.{" "}
      {granted === false ? (
        "It has declined to promise more, so export them now and then."
      ) : (
        <button type="button" class="link" onClick={() => askToPersist().then(setGranted)}>
          Ask it to keep them
        </button>
      )}
    </p>
  );
}

export function YourData({
  hasGames,
  onImport,
}: {
  readonly hasGames: boolean;
  readonly onImport: () => void;
}) {
  const { backup, dialogs } = useStatsPage();
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState("");

  async function report(job: Promise<string>): Promise<void> {
    try {
      setMessage(await job);
    } catch (error) {
      if (!(error instanceof OpenhandError || error instanceof Unreachable)) throw error;
      setMessage(error.message);
    }
  }

  async function upload(file: File): Promise<string> {
    const { games, exercises, newer } = await backup.import(file, (done) =>
      setMessage(`Checking the file: ${10 * Math.floor(10 * done)}%`),
    );
    onImport();
    const imported = `Imported ${counted(games, "game")}${exercises > 0 ? `, and ${counted(exercises, "record")} of practice` : ""}.`;
    if (newer > 0)
      return `${imported} Keep the file: ${counted(newer, "game")} in it can be read only by a newer Openhand.`;
    return games + exercises > 0 ? imported : "Every game in that file was here already.";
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
      <Persistence hasGames={hasGames} />
      <div class="actions">
        <button type="button" class="button small primary" onClick={() => report(download(backup))}>
          Export
        </button>
        <button type="button" class="button small" onClick={() => picker.current?.click()}>
          Import
        </button>
        <button type="button" class="button small" onClick={() => dialogs.show({ name: "settings" })}>
          Settings
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={pick} />
      </div>
      <Message role="status" text={message} />
    </section>
  );
}
