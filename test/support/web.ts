import { firstWinnable } from "../../src/solver/first-winnable.ts";
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { endOf } from "../../src/attempt/line.ts";
import { GAME_IDS } from "../../src/games/position.ts";
import { readBoard } from "../../src/notation/read-board.ts";
import { evidentProof, totalsOf } from "../../src/stats/totals.ts";
import { Notices } from "../../src/web/base/notices.ts";
import { Dealer } from "../../src/web/game/dealer.ts";
import { Lobby } from "../../src/web/game/lobby.ts";
import { Session } from "../../src/web/game/session.ts";
import { AttemptStore } from "../../src/web/storage/attempts.ts";
import { Backup } from "../../src/web/storage/backup.ts";
import { Database } from "../../src/web/storage/database.ts";
import { Journal } from "../../src/web/storage/journal.ts";
import { LocalValues } from "../../src/web/storage/local.ts";
import { PracticeStore } from "../../src/web/storage/practice.ts";
import { Settings } from "../../src/web/storage/settings.ts";
import { loadSummaries } from "../../src/web/storage/summaries.ts";
import { readData } from "./coach.ts";

export const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Time that passes only when a test says so. */
export class TestClock {
  time = Date.parse("2026-12-25T12:00:00");
  timers = new Set();
  now = () => this.time;
  uptime = () => this.time;

  after(milliseconds, run) {
    const timer = { at: this.time + milliseconds, run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Runs each timer at its time, and lets what it starts get under way. */
  async pass(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      await nextTask();
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.time = Math.max(this.time, timer?.at ?? end);
      if (!timer) return;
      this.timers.delete(timer);
      timer.run();
    }
  }
}

/** Web Storage that can be filled up. */
export class Shelf {
  items = new Map();
  isFull = false;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  key = (index) => [...this.items.keys()][index] ?? null;

  get length() {
    return this.items.size;
  }

  setItem(key, text) {
    if (this.isFull) throw new DOMException("Full", "QuotaExceededError");
    this.items.set(key, text);
  }
}

/** The real database, which a test can make fail, and can wait for. */
class WatchedDatabase extends Database {
  constructor(browser) {
    super(browser.clock);
    this.browser = browser;
  }

  transact(mode, job, patience) {
    const { browser } = this;
    const faulty = async (transaction) => {
      const result = await job(transaction);
      if (browser.drops > 0 && browser.drops--) throw new DOMException("Connection lost", "UnknownError");
      if (browser.isFull && mode === "readwrite") throw new DOMException("Full", "QuotaExceededError");
      return result;
    };
    const running = super.transact(mode, faulty, patience);
    browser.jobs.set(running, this);
    return running.finally(() => browser.jobs.delete(running));
  }
}

/** One browser profile. IndexedDB is a global, so only the newest can open connections. */
export class Browser {
  localStorage = new Shelf();
  jobs = new Map();
  isFull = false;
  /** How many of the next transactions lose their connection. */
  drops = 0;

  constructor({ clock = new TestClock(), seed = 1 } = {}) {
    globalThis.indexedDB = new IDBFactory();
    this.clock = clock;
    let state = seed;
    this.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  }

  /** Waits until no open tab has storage work left. */
  async settle() {
    do await nextTask();
    while ([...this.jobs.values()].some((database) => !database.isClosed));
  }

  /** Opens a game's page, by default as its plain address would. */
  async open(game, { deal, id, sessionStorage } = {}) {
    const tab = new Tab(this, game, sessionStorage);
    await tab.store.recover();
    const named = await tab.lobby.named(id);
    if (named) tab.lobby.takeUp({ replayed: named });
    else if (deal) tab.lobby.leaveFor(await tab.lobby.find({ game, start: deal, origin: { kind: "link" } }));
    else tab.lobby.takeUp(await tab.lobby.usual());
    await this.settle();
    return tab;
  }

  /** A page with no table, such as the statistics. */
  page(sessionStorage) {
    return new Tab(this, GAME_IDS[0], sessionStorage);
  }

  async totals(game, proofOf = evidentProof) {
    return totalsOf((await loadSummaries(this.page().store, game)).summaries, proofOf);
  }
}

/** What a game page's entry script makes. */
class Tab {
  constructor(browser, game, sessionStorage = new Shelf()) {
    const { clock, random } = browser;
    const local = new LocalValues(
      () => browser.localStorage,
      () => sessionStorage,
    );
    const database = new WatchedDatabase(browser);
    const store = new AttemptStore(database, new Journal(local), clock, async () => ({ readBoard }));
    const parts = { store, settings: new Settings(local), notices: new Notices(clock), clock };
    const sources = {
      catalogues: { [game]: readData(`catalogue/${game}`) },
      dailyList: async () => readData(`daily/${game}`),
      winnable: async (variant, from) => firstWinnable(variant, from),
      random,
    };
    const dealer = new Dealer(game, sources, parts.settings);
    const session = new Session(parts);
    const lobby = new Lobby({ ...parts, session, dealer, review: () => undefined });
    const practice = new PracticeStore(store, local);
    const backup = new Backup(store, practice, parts.settings, clock);
    Object.assign(this, parts, {
      local,
      practice,
      browser,
      game,
      sessionStorage,
      database,
      dealer,
      session,
      lobby,
      backup,
    });
  }

  get play() {
    return this.session.seated.value.play;
  }

  get attempt() {
    return this.session.current.attempt;
  }

  get position() {
    return endOf(this.session.current.history.line);
  }

  /** A second apart. */
  async move(...moves) {
    for (const move of moves) {
      this.browser.clock.time += 1000;
      this.play.move(move);
    }
    await this.browser.settle();
  }

  /** Whatever it was writing is cut short, as by the page being left. */
  close() {
    this.session.attend(false);
    this.database.suspend();
    this.database.isClosed = true;
  }

  reload() {
    this.close();
    return this.browser.open(this.game, { id: this.attempt.id, sessionStorage: this.sessionStorage });
  }
}

export const fileOf = (attempts, extra = {}) =>
  new Blob([JSON.stringify({ format: "openhand", version: 1, settings: {}, attempts, ...extra })]);
