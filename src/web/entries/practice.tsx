// What the scripts of a lesson, of the puzzles and of the Solve page share.

import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { kitFor } from "../table/kits/all.ts";
import "../styles/table-page.css";
import "../styles/coach.css";
import "../styles/dialogs.css";
import "../styles/review.css";
import "../styles/practice.css";
import { systemClock as clock } from "../base/clock.ts";
import { SETTLING_MS } from "../base/fetching.ts";
import { Notices } from "../base/notices.ts";
import { goOffline } from "../base/offline.ts";
import { Analyst } from "../game/analyst.ts";
import type { PracticePage } from "../practice/practice-page.ts";
import { Solver } from "../solver/client.ts";
import { startWorker } from "../solver/start-worker.ts";
import { openStorage } from "../storage/browser.ts";
import { PracticeStore } from "../storage/practice.ts";
import { loadCourts } from "../table/courts.ts";
import { trimmings } from "../table/trimmings.tsx";
import { applyAppearance } from "../widgets/appearance.ts";
import { guardAgainstDoublePresses } from "../widgets/double-press.ts";
import { rescueFocus } from "../widgets/keyboard.ts";
import { Announcer } from "../widgets/notes.tsx";
import { Dialogs, PageContext } from "../widgets/page.ts";

export function makePracticePage(): PracticePage {
  const storage = openStorage(clock);
  const dialogs = new Dialogs();
  dialogs.watchForErrors();
  applyAppearance(storage.settings);
  guardAgainstDoublePresses();
  return {
    ...storage,
    clock,
    dialogs,
    kitFor,
    stockFaceDown: false,
    practice: new PracticeStore(storage.store, storage.local),
    analyst: new Analyst(new Solver(startWorker, clock), storage.settings, true),
    notices: new Notices(clock),
    coaching: signal({ trimmings }),
  };
}

export function showPractice(page: PracticePage, screen: VNode): void {
  const app = document.getElementById("app") as HTMLElement;
  app.replaceChildren();
  rescueFocus(app);
  render(
    <PageContext value={page}>
      {screen}
      <Announcer />
    </PageContext>,
    app,
  );
}

/** For once there are cards on the table, so that nothing that they wait for shares the network with these. */
export function fetchTheRest(): void {
  clock.after(SETTLING_MS, () => void loadCourts(clock).then(goOffline));
}
