// What the scripts of the games' pages share. Each brings its own kit.

import { computed, effect, signal, untracked } from "@preact/signals";
import { render } from "preact";
import type { DealSources } from "../game/dealer.ts";
import type { Kit } from "../table/kits/kit.ts";
import "../styles/table-page.css";
import { hasEnded } from "../../attempt/history.ts";
import { unpackCatalogue } from "../../coach/catalogue.ts";
import type { GameId } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";
import { AddressBar } from "../app/address-bar.ts";
import { App } from "../app/app.tsx";
import type { Deferred } from "../app/deferred.ts";
import { Loader } from "../app/loader.ts";
import { Router } from "../app/router.ts";
import { systemClock as clock, sleep } from "../base/clock.ts";
import { fetchText, importLater, retrying, SETTLING_MS } from "../base/fetching.ts";
import { Notices } from "../base/notices.ts";
import { goOffline } from "../base/offline.ts";
import { Dealer } from "../game/dealer.ts";
import { Lobby } from "../game/lobby.ts";
import { Session } from "../game/session.ts";
import type { Subject } from "../game/subject.ts";
import { offerLesson } from "../play/lesson-offer.ts";
import type { Coaching, GamePage } from "../stage/game-page.ts";
import { describeSetAside } from "../storage/attempts.ts";
import { onReturn, openStorage } from "../storage/browser.ts";
import { loadCourts } from "../table/courts.ts";
import { applyAppearance } from "../widgets/appearance.ts";
import { guardAgainstDoublePresses } from "../widgets/double-press.ts";
import { rescueFocus } from "../widgets/keyboard.ts";
import { Dialogs } from "../widgets/page.ts";

export function startGame(kit: Kit): void {
  const game = GAMES[document.documentElement.dataset.game as GameId];
  const app = document.getElementById("app") as HTMLElement;

  const { local, settings, store } = openStorage(clock);
  const notices = new Notices(clock);
  const dialogs = new Dialogs();
  const parts = { store, settings, notices, clock };

  const sources: DealSources = {
    // The build puts them in the page, so that a first deal needs no request.
    catalogues: Object.fromEntries(
      [...document.querySelectorAll<HTMLScriptElement>("[data-catalogue]")].map(({ dataset, text }) => [
        dataset.catalogue,
        unpackCatalogue(text),
      ]),
    ),
    dailyList: () =>
      retrying(clock, "The daily deal", () => fetchText(`daily/${game.id}.json`).then(JSON.parse)),
    winnable: async (variant, from) => (await deferred.demand()).findWinnable(variant, from),
    random: Math.random,
  };
  const dealer = new Dealer(game.id, sources, settings);
  const session = new Session(parts);
  const lobby = new Lobby({
    ...parts,
    session,
    dealer,
    review: (left) => withCoaching(({ reviews }) => reviews.open(left)),
  });

  const reviewing = signal<Subject | undefined>(undefined);
  const routing = { ...parts, session, reviewing, bar: new AddressBar(history, clock) };
  const deferred = new Loader(fetchDeferred, notices, clock, () => location.reload());
  const router = new Router({ ...routing, lobby, dealer, dialogs, deferred });
  const page: GamePage = {
    ...parts,
    game,
    kitFor: () => kit,
    local,
    dialogs,
    session,
    dealer,
    lobby,
    // Storage is asked this before it is asked for the deal, so that the offer is drawn with the table.
    isLessonOffered: offerLesson(game.id, { store, local, session }),
    coaching: deferred.loaded,
    withCoaching,
  };

  async function fetchDeferred(): Promise<Deferred> {
    const { startDeferred } = await importLater(clock, "Hints and menus", () => import("../app/deferred.ts"));
    return startDeferred({ ...routing, route: () => void router.route() }, page);
  }

  function withCoaching(use: (coaching: Coaching) => void): void {
    const ready = deferred.loaded.peek();
    if (ready) use(ready);
    // The table has to be drawn again before the coach is watching it.
    else void deferred.demand().then((arrived) => clock.after(0, () => use(arrived)));
  }

  function keepTime(): void {
    const attend = () => session.attend(document.visibilityState === "visible" && !reviewing.peek());
    computed(() => reviewing.value !== undefined).subscribe(attend);
    document.addEventListener("visibilitychange", () => document.visibilityState === "visible" || attend());
    addEventListener("pagehide", () => session.attend(false));
    onReturn(attend);
  }

  function showOnceThereIsATable(): void {
    const isReady = computed(() => Boolean(session.seated.value ?? reviewing.value));
    effect(() => {
      if (!isReady.value) return;
      app.replaceChildren();
      untracked(() => render(<App page={page} reviewing={reviewing} deferred={deferred.loaded} />, app));
      void sleep(clock, SETTLING_MS).then(fetchTheRest);
    });
  }

  async function fetchTheRest(): Promise<void> {
    addEventListener("online", () => void deferred.start());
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

  // The deals for a face-down stock come with the coach.
  const dealsArrived = game.hasPar && settings.value.stockFaceDown ? deferred.start() : Promise.resolve();
  void dealsArrived
    .then(() => router.start())
    .then(() => {
      void lobby.findUsualGrade();
      store.database.trouble.subscribe((trouble) => trouble && notices.pass(trouble));
      store.setAsideCount.subscribe((count) => count > 0 && notices.pass(describeSetAside(count)));
    });
}
