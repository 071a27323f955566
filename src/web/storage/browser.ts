import type { Clock } from "../base/clock.ts";
import { importLater } from "../base/fetching.ts";
import { AttemptStore, type LoadBoardReader } from "./attempts.ts";
import { Database } from "./database.ts";
import { Journal } from "./journal.ts";
import { LocalValues } from "./local.ts";
import { SETTINGS_KEY } from "./preferences.ts";
import { Settings } from "./settings.ts";

/** Makes a page's storage from the browser's, and ties it to the page's coming and going. */
export function openStorage(clock: Clock) {
  const local = new LocalValues(
    () => localStorage,
    () => sessionStorage,
  );
  const settings = new Settings(local);
  const database = new Database(clock);
  let reader: Awaited<ReturnType<LoadBoardReader>> | undefined;
  const loadBoardReader = async () => {
    reader ??= await importLater(clock, "The reader of boards", () => import("../../notation/read-board.ts"));
    return reader;
  };
  const store = new AttemptStore(database, new Journal(local), clock, loadBoardReader);
  addEventListener("storage", ({ key }) => key === SETTINGS_KEY && settings.reread());
  addEventListener("pagehide", () => database.suspend());
  addEventListener("pageshow", () => {
    database.resume();
    settings.reread();
    void store.recover();
  });
  return { local, settings, store };
}

/** Calls back whenever the player may have been elsewhere: in another tab or window, or on another page before Back. */
export function onReturn(refresh: () => void): void {
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
