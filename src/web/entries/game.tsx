import { computed, effect, untracked } from "@preact/signals";
import { render } from "preact";
import "../styles/base.css";
import "../styles/screen.css";
import "../styles/table.css";
import "../styles/article.css";
import { hasEnded } from "../../attempt/history.ts";
import { unpackCatalogue } from "../../coach/catalogue.ts";
import type { GameId } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";
import { App } from "../app/app.tsx";
import { Loader } from "../app/loader.ts";
import { Router } from "../app/router.ts";
import { systemClock as clock, sleep } from "../base/clock.ts";
import { fetchText, importLater, retrying } from "../base/fetching.ts";
import { Notices } from "../base/notices.ts";
import { goOffline } from "../base/offline.ts";
import { Dealer } from "../game/dealer.ts";
import { Lobby } from "../game/lobby.ts";
import { Session } from "../game/session.ts";
import type { GamePage } from "../stage/game-page.ts";
import { describeSetAside } from "../storage/attempts.ts";
import { onReturn, openStorage } from "../storage/browser.ts";
import { loadCourts } from "../table/courts.ts";
import { applyAppearance } from "../widgets/appearance.ts";
import { guardAgainstDoublePresses } from "../widgets/double-press.ts";
import { rescueFocus } from "../widgets/keyboard.ts";
import { Dialogs } from "../widgets/page.ts";

/** Lets the table be drawn before anything else is fetched. */
const SETTLING_MS = 150;

const game = GAMES[document.documentElement.dataset.game as GameId];
const app = document.getElementById("app") as HTMLElement;

const { local, settings, store } = openStorage(clock);
const notices = new Notices(clock);
const dialogs = new Dialogs();
const parts = { store, settings, notices, clock };

const sources = {
  // The build puts the catalogue in the page, so that a first deal needs no request.
  catalogue: unpackCatalogue(document.getElementById("catalogue")?.textContent ?? ""),
  dailyList: () =>
    retrying(clock, "The daily deal", () => fetchText(`daily/${game.id}.json`).then(JSON.parse)),
  random: Math.random,
};
const dealer = new Dealer(game.id, sources, settings);
const session = new Session(parts);
const lobby: Lobby = new Lobby({
  ...parts,
  session,
  dealer,
  review: (replayed) => router.openReview(replayed),
});

const fetchDeferred = () => importLater(clock, "Hints and menus", () => import("../app/deferred.ts"));
const deferred = new Loader(fetchDeferred, notices, clock, () => location.reload());
const coaching = computed(() => {
  const later = deferred.loaded.value;
  if (!later) return undefined;
  const analyst = new later.Analyst(new later.Solver(later.startWorker, clock), settings);
  return { analyst, coach: new later.Coach({ ...parts, analyst }), trimmings: later.trimmings };
});
const router = new Router({ ...parts, session, lobby, dealer, dialogs, deferred });

const page: GamePage = {
  ...parts,
  game,
  local,
  dialogs,
  session,
  dealer,
  lobby,
  coaching,
  navigation: router,
  withCoach(use) {
    const ready = coaching.value;
    if (ready) use(ready.coach);
    // The table has to be drawn again before the coach is watching it.
    else void deferred.demand().then(() => clock.after(0, () => page.withCoach(use)));
  },
};

function keepTime(): void {
  const attend = () => session.attend(document.visibilityState === "visible" && !router.reviewing.peek());
  computed(() => router.reviewing.value !== undefined).subscribe(attend);
  document.addEventListener("visibilitychange", () => document.visibilityState === "visible" || attend());
  addEventListener("pagehide", () => session.attend(false));
  onReturn(attend);
}

function showOnceThereIsATable(): void {
  const isReady = computed(() => Boolean(session.seated.value ?? router.reviewing.value));
  effect(() => {
    if (!isReady.value) return;
    app.replaceChildren();
    untracked(() => render(<App page={page} router={router} deferred={deferred} />, app));
    void sleep(clock, SETTLING_MS).then(fetchTheRest);
  });
}

async function fetchTheRest(): Promise<void> {
  addEventListener("online", () => void deferred.start());
  void deferred.arrival.then(({ soundMoves }) => soundMoves(session, settings));
  await Promise.all([loadCourts(clock), deferred.start()]);
  goOffline();
}

dialogs.watchForErrors();
applyAppearance(settings);
guardAgainstDoublePresses();
rescueFocus(app);
keepTime();
showOnceThereIsATable();
const isWaitingOnDeferred = computed(
  () => dialogs.open.value ?? (session.current && hasEnded(session.current.history)),
);
isWaitingOnDeferred.subscribe((isWaiting) => isWaiting && void deferred.demand());

void router.start().then(() => {
  store.database.trouble.subscribe((trouble) => trouble && notices.pass(trouble));
  store.setAsideCount.subscribe((count) => count > 0 && notices.pass(describeSetAside(count)));
});
