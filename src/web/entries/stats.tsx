import { signal } from "@preact/signals";
import { render } from "preact";
import "../styles/base.css";
import "../styles/article.css";
import "../styles/backs.css";
import "../styles/dialogs.css";
import "../styles/progress.css";
import "../styles/site.css";
import "../styles/stats.css";
import { systemClock as clock } from "../base/clock.ts";
import { Notices } from "../base/notices.ts";
import { goOffline } from "../base/offline.ts";
import { Solver } from "../solver/client.ts";
import { startWorker } from "../solver/start-worker.ts";
import { StatsApp } from "../stats/stats-app.tsx";
import type { StatsPage } from "../stats/stats-page.ts";
import { Backup } from "../storage/backup.ts";
import { onReturn, openStorage } from "../storage/browser.ts";
import { PracticeStore } from "../storage/practice.ts";
import { applyAppearance } from "../widgets/appearance.ts";
import { guardAgainstDoublePresses } from "../widgets/double-press.ts";
import { Dialogs, PageContext } from "../widgets/page.ts";

const { local, settings, store } = openStorage(clock);
const practice = new PracticeStore(store, local);
const visits = signal(0);
const page: StatsPage = {
  local,
  settings,
  store,
  practice,
  visits,
  notices: new Notices(clock),
  dialogs: new Dialogs(),
  solver: new Solver(startWorker, clock),
  backup: new Backup(store, practice, settings, clock),
};

page.dialogs.watchForErrors();
applyAppearance(settings);
guardAgainstDoublePresses();
onReturn(() => visits.value++);
render(
  <PageContext value={page}>
    <StatsApp />
  </PageContext>,
  document.getElementById("app") as HTMLElement,
);
addEventListener("load", goOffline);
