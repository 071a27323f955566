import { useEffect, useState } from "preact/hooks";
import { counted } from "../../cards/names.ts";
import { VARIANTS } from "../../games/registry.ts";
import { isWorthListing } from "../../stats/summary.ts";
import { siteUrl } from "../base/address.ts";
import { type AttemptStore, describeSetAside } from "../storage/attempts.ts";
import { loadProofs } from "../storage/proofs.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { CommonDialogs } from "../widgets/common-dialogs.tsx";
import { TryAgain } from "../widgets/try-again.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import { Calendar } from "./calendar.tsx";
import { useProofs } from "./deal-proofs.ts";
import { GameTotals } from "./game-totals.tsx";
import { HistoryList } from "./history-list.tsx";
import { MissedThemes } from "./missed-themes.tsx";
import { ProgressChart } from "./progress-chart.tsx";
import { useStatsPage } from "./stats-page.ts";
import { YourData } from "./your-data.tsx";

const SLOW_MS = 4000;

async function loadEverything(store: AttemptStore) {
  const [{ summaries, ...coverage }, proofs] = await Promise.all([loadSummaries(store), loadProofs(store)]);
  const listed = summaries.filter(isWorthListing).sort((a, b) => b.createdAt - a.createdAt);
  return { listed, proofs, ...coverage };
}

type Everything = Awaited<ReturnType<typeof loadEverything>>;

function Alerts({ texts }: { readonly texts: readonly (string | false | undefined)[] }) {
  return (
    <div role="alert">
      {texts.filter(Boolean).map((text) => (
        <p key={text} class="notice">
          {text}
        </p>
      ))}
    </div>
  );
}

function Report({ listed, newer, isWhole, proofs, reload }: Everything & { readonly reload: () => void }) {
  const { store } = useStatsPage();
  const { proofOf, failure } = useProofs(listed, proofs);
  const setAside = store.setAsideCount.value;
  const alerts = [
    store.database.trouble.value,
    setAside > 0 && describeSetAside(setAside),
    newer > 0 &&
      `${counted(newer, "game")} from a newer version of Openhand cannot be shown here, and nothing of that has been changed.`,
    failure,
  ];
  return (
    <>
      <Alerts texts={alerts} />
      <h2 class="unseen">By game</h2>
      {!isWhole && <TryAgain text="Your stored games could not be read." onRetry={reload} />}
      {isWhole && listed.length === 0 && (
        <p class="lead">
          Nothing yet. <a href={siteUrl("somerset/")}>Play a game of Somerset</a> or{" "}
          <a href={siteUrl("golf/")}>a deal of Golf</a> to begin.
        </p>
      )}
      {VARIANTS.map((game) => (
        <GameTotals
          key={game}
          game={game}
          summaries={listed.filter((each) => each.game === game)}
          proofOf={proofOf}
        />
      ))}
      <ProgressChart summaries={listed} proofOf={proofOf} />
      <MissedThemes games={listed} />
      <div class="stats-columns">
        <HistoryList summaries={listed} proofOf={proofOf} />
        <div>
          <Calendar summaries={listed} />
          <YourData hasGames={listed.length > 0} onImport={reload} />
        </div>
      </div>
    </>
  );
}

function Waiting() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return <p class="lead">Adding up your games…{isSlow && " This browser’s storage is slow to answer."}</p>;
}

export function StatsApp() {
  const { store, dialogs, visits } = useStatsPage();
  const { value: everything, failure, retry } = useLoaded(() => loadEverything(store), [visits.value]);
  const dialog = dialogs.open.value;
  const pending = failure ? <TryAgain text={failure} onRetry={retry} /> : <Waiting />;
  return (
    <>
      {everything ? <Report {...everything} reload={retry} /> : pending}
      {dialog && <CommonDialogs dialog={dialog} link={location.href} />}
    </>
  );
}
