import { useState } from "preact/hooks";
import { counted } from "../../cards/names.ts";
import { GAME_IDS } from "../../games/position.ts";
import { siteUrl } from "../address.ts";
import { openDialog } from "../dialog-state.ts";
import { CopyDialog } from "../panels/copying.tsx";
import { FeedbackDialog } from "../panels/feedback-dialog.tsx";
import { SettingsDialog } from "../panels/settings-dialog.tsx";
import { describeSetAside, setAsideCount, storageTrouble } from "../storage/health.ts";
import { loadProofs } from "../storage/proofs.ts";
import { recoverUnsaved } from "../storage/saving.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { useLoaded } from "../use-loaded.ts";
import { Calendar } from "./calendar.tsx";
import { useProofs } from "./deal-proofs.ts";
import { GameTotals } from "./game-totals.tsx";
import { HistoryList } from "./history-list.tsx";
import { YourData } from "./your-data.tsx";

async function loadEverything() {
  await recoverUnsaved();
  const [{ summaries, newer }, proofs] = await Promise.all([loadSummaries(), loadProofs()]);
  const begun = summaries
    .filter(({ stage }) => stage !== "untouched")
    .sort((a, b) => b.createdAt - a.createdAt);
  return { summaries, begun, newer, proofs };
}

type Everything = Awaited<ReturnType<typeof loadEverything>>;

function Notices({ newer }: Pick<Everything, "newer">) {
  const notices = [
    storageTrouble.value,
    setAsideCount.value > 0 && describeSetAside(setAsideCount.value),
    newer > 0 &&
      `${counted(newer, "game")} from a newer version of Openhand cannot be shown here, and nothing of that has been changed.`,
  ];
  return (
    <div role="alert">
      {notices.filter(Boolean).map((notice) => (
        <p key={notice} class="notice">
          {notice}
        </p>
      ))}
    </div>
  );
}

function Report({
  summaries,
  begun,
  newer,
  proofs,
  onImport,
}: Everything & { readonly onImport: () => void }) {
  const proofOf = useProofs(begun, proofs);
  const played = GAME_IDS.filter((game) => begun.some((summary) => summary.game === game));
  return (
    <>
      <Notices newer={newer} />
      <h2 class="unseen">By game</h2>
      {played.length === 0 && (
        <p class="lead">
          Nothing yet. <a href={siteUrl("somerset/")}>Play a game of Somerset</a> or{" "}
          <a href={siteUrl("golf/")}>a deal of Golf</a> to begin.
        </p>
      )}
      {played.map((game) => (
        <GameTotals
          key={game}
          game={game}
          summaries={summaries.filter((summary) => summary.game === game)}
          proofOf={proofOf}
        />
      ))}
      <div class="stats-columns">
        <HistoryList summaries={begun} proofOf={proofOf} />
        <div>
          <Calendar summaries={begun} />
          <YourData onImport={onImport} />
        </div>
      </div>
    </>
  );
}

function Dialogs() {
  const dialog = openDialog.value;
  if (dialog?.name === "error") return <FeedbackDialog link={location.href} error={dialog.text} />;
  if (dialog?.name === "copy") return <CopyDialog text={dialog.text} />;
  return dialog ? <SettingsDialog /> : null;
}

export function StatsApp() {
  const [imports, setImports] = useState(0);
  const everything = useLoaded(loadEverything, [imports]);
  return (
    <>
      {everything ? (
        <Report {...everything} onImport={() => setImports(imports + 1)} />
      ) : (
        <p class="lead">Adding up your games…</p>
      )}
      <Dialogs />
    </>
  );
}
