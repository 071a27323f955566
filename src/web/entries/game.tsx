import { render } from "preact";
import "../styles/base.css";
import "../styles/screen.css";
import "../styles/table.css";
import "../styles/article.css";
import { hasEnded } from "../../attempt/history.ts";
import { openDialog, watchForErrors } from "../dialog-state.ts";
import { rescueFocus } from "../keyboard.ts";
import { passNote } from "../notes.ts";
import { goOffline } from "../offline.ts";
import { App } from "../play/app.tsx";
import { catchUp } from "../play/attempts.ts";
import { findExtrasBy, loadExtras } from "../play/later.ts";
import { route } from "../play/routing.ts";
import { keepTime, session } from "../play/session.ts";
import { followAutoPlaySetting } from "../play/turns.ts";
import { describeSetAside, setAsideCount, storageTrouble } from "../storage/health.ts";
import { recoverUnsaved } from "../storage/saving.ts";
import { finishAnimations } from "../table/celebration.ts";
import { loadCourts } from "../table/courts.ts";

/** Lets the table be drawn before anything else is fetched. */
const SETTLING_MS = 150;

async function start(): Promise<void> {
  await recoverUnsaved();
  await route();

  const app = document.getElementById("app") as HTMLElement;
  app.replaceChildren();
  render(<App />, app);
  keepTime();
  rescueFocus(app);

  addEventListener("popstate", () => void route());
  document.addEventListener("visibilitychange", () => document.hidden || void catchUp());
  addEventListener("focus", () => void catchUp());
  const skipCelebration = () => session.value && hasEnded(session.value.history) && finishAnimations();
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, skipCelebration, { capture: true });
  followAutoPlaySetting();

  storageTrouble.subscribe((trouble) => trouble && passNote(trouble));
  setAsideCount.subscribe((count) => count > 0 && passNote(describeSetAside(count)));

  // Leaving the page can cut these short. If the extras fail otherwise, a note has told the player.
  setTimeout(() => void Promise.allSettled([loadCourts(), loadExtras()]).then(goOffline), SETTLING_MS);
}

findExtrasBy(() => import("../play/extras.ts"));
watchForErrors();
openDialog.subscribe((dialog) => dialog && void loadExtras());
void start();
