import { describe, expect, test } from "vitest";
import { record, winOf } from "../../../test/support/fixtures.ts";
import { Browser, fileOf } from "../../../test/support/web.ts";
import { writeLog } from "../../attempt/log-text.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { holesOf } from "../../stats/round.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { findHole, firstHole } from "./rounds.ts";

const GOLF = winOf("golf");
const OPENING = ["JS-t1", "TH-t1", "JH-t2"];

const summariesOf = async (browser) => (await loadSummaries(browser.page().store)).summaries;
const press = (tab, label) => tab.notices.note.actions.find((action) => action.label === label).run();

async function winThenBegin(browser) {
  const tab = await browser.open("golf", { deal: GOLF.deal });
  await tab.move(...GOLF.moves);
  tab.lobby.newDeal();
  await tab.move("draw");
  return tab;
}

describe("the clock", () => {
  test("starts at the first move, stops while nobody attends, and survives a reload", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf", { deal: 4 });
    await tab.move("draw");
    browser.clock.time += 5000;
    tab.session.attend(false);
    browser.clock.time += 60_000;
    tab.session.attend(true);
    browser.clock.time += 2000;
    expect((await tab.reload()).session.clockNow()).toBe(7000);
  });

  test("is noted without the database when the page is hidden", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf", { deal: 4 });
    await tab.move("draw");
    browser.clock.time += 5000;
    tab.session.attend(false);
    expect(browser.jobs.size).toBe(0);
    expect(writeLog((await browser.page().store.load(tab.attempt.id)).attempt.log)).toBe("draw 5000:pause");
  });
});

describe("statistics", () => {
  const FIGURES = { played: 1, won: 1, streak: 1 };

  test("are the same after looking at an old game, or at today's deal in another tab", async () => {
    const browser = new Browser();
    await winThenBegin(browser);
    const won = (await summariesOf(browser)).find(({ stage }) => stage === "won");
    browser.clock.time += 1000;
    await browser.open("golf", { id: won.id });
    const other = await browser.open("golf");
    await other.lobby.choose(await other.dealer.ofDay("2026-12-25"));
    await browser.settle();
    expect(await browser.totals("golf")).toMatchObject(FIGURES);
  });

  test("are the same in a new browser that opened the game before the import", async () => {
    const { backup, clock } = await winThenBegin(new Browser());
    const [file] = (await backup.export()).files;
    clock.time += 1000;
    const browser = new Browser({ clock, seed: 2 });
    await (await browser.open("golf")).backup.import(file);
    expect(await browser.totals("golf")).toMatchObject(FIGURES);
  });

  test("give a streak to an old deal that is won at last", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf", { deal: GOLF.deal });
    await tab.move(GOLF.moves[0]);
    tab.lobby.newDeal();
    await tab.move("draw");
    tab.play.giveUp();
    await (await browser.open("golf", { deal: GOLF.deal })).move(...GOLF.moves.slice(1));
    expect(await browser.totals("golf")).toMatchObject({ played: 2, won: 1, streak: 1 });
  });

  test("name the aids used before a win, and none used after it", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf", { deal: GOLF.deal });
    await tab.session.noteReview(tab.session.current);
    await tab.move(...GOLF.moves);
    tab.play.undo();
    tab.play.noteAid("hint");
    await tab.move(GOLF.moves.at(-1));
    expect(await summariesOf(browser)).toMatchObject([{ stage: "won", aids: ["review"] }]);
    expect(await browser.totals("golf")).toMatchObject({ won: 1, unaidedWins: 0, bestClock: undefined });
  });
});

describe("two windows on one game", () => {
  async function twoWindows() {
    const browser = new Browser();
    browser.page().settings.change({ autoPlay: "off" });
    const first = await browser.open("somerset", { deal: 2 });
    await first.move(...OPENING);
    const second = await browser.open("somerset");
    await first.move("TC-t2");
    return { browser, first, second };
  }

  test("do not fork when automatic play is changed", async () => {
    const { browser, first, second } = await twoWindows();
    second.settings.change({ autoPlay: "safe" });
    first.settings.reread();
    await browser.settle();
    second.session.attend(true);
    await browser.settle();
    expect(await summariesOf(browser)).toHaveLength(1);
    expect(second.position).toEqual(first.position);
    expect(first.position.piles.fS).toEqual(["AS"]);
  });

  test("do not fork when the one that is behind closes a review", async () => {
    const { browser, first, second } = await twoWindows();
    second.session.attend(false);
    await second.session.noteReview(second.session.current);
    second.session.attend(true);
    await browser.settle();
    await first.move("AS-f");
    expect(await summariesOf(browser)).toMatchObject([{ moves: 5, aids: ["review"] }]);
  });

  test("keep both ways when the player goes on differently in each, and each reloads as itself", async () => {
    const { browser, first, second } = await twoWindows();
    await second.move("7C-t7");
    expect(await summariesOf(browser)).toHaveLength(2);
    for (const tab of [first, second]) expect((await tab.reload()).position).toEqual(tab.position);
  });
});

describe("choosing a game", () => {
  test("a link that is only opened does not displace the game under way", async () => {
    const browser = new Browser();
    await (await browser.open("golf", { deal: 4 })).move("draw");
    const { lobby, dealer } = await browser.open("golf", { deal: 5 });
    browser.clock.time += 1000;
    lobby.leaveFor(await lobby.find(await dealer.ofDay("2026-12-25")));
    expect((await browser.open("golf")).attempt.start).toBe(4);
  });

  test("a restart of a linked deal survives a reload, and is what the link then opens", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf", { deal: 33 });
    await tab.move("draw");
    browser.clock.time += 1000;
    tab.lobby.restart();
    expect((await tab.reload()).attempt.id).toBe(tab.attempt.id);
    expect((await browser.open("golf", { deal: 33 })).attempt.id).toBe(tab.attempt.id);
  });

  test("an entered board is kept before its first move", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf");
    const start = writeBoard(tab.position);
    browser.clock.time += 1000;
    await tab.lobby.choose({ game: tab.game, start, origin: { kind: "link" } });
    await browser.settle();
    expect((await browser.open("golf")).attempt.start).toBe(start);
    tab.lobby.newDeal();
    press(tab, "Go back");
    await browser.settle();
    expect(tab.attempt.start).toBe(start);
  });

  test("a time in the future does not take over resuming", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf", { deal: 4 });
    await tab.move("draw");
    const future = { createdAt: 8e15, seenAt: 8e15 };
    await tab.backup.import(fileOf([record("imported", "golf", 5, "draw", future)]));
    await tab.database.transact("readwrite", (writing) =>
      writing.objectStore("attempts").put(record("stored", "golf", 6, "draw", future)),
    );
    expect((await browser.open("golf")).attempt.start).toBe(4);
  });

  test("with storage full, New deal does not claim that the last game is kept, and can still go back", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf", { deal: 4 });
    browser.isFull = true;
    await tab.move("draw");
    const { position } = tab;
    tab.lobby.newDeal();
    expect(tab.notices.note.text).toBe("Your last game could not be saved.");
    press(tab, "Go back");
    await browser.settle();
    expect(tab.position).toEqual(position);
  });

  test("a daily deal says if it has been won, or is still to come", async () => {
    const tab = await new Browser().open("golf");
    const daily = { game: "golf", start: GOLF.deal, origin: { kind: "daily", date: "2026-12-25" } };
    await tab.lobby.choose(daily);
    expect(tab.notices.note).toBeUndefined();
    await tab.move(...GOLF.moves);
    await tab.lobby.choose(daily);
    expect(tab.notices.note.text).toBe("You have already won this day’s deal.");
    await tab.lobby.choose(await tab.dealer.ofDay("2027-01-03"));
    expect(tab.notices.note.text).toBe("You are early: this is the deal for 3 January 2027.");
  });
});

describe("a round", () => {
  async function giveUpAfter(tab, ...moves) {
    await tab.move(...moves);
    tab.play.giveUp();
    await tab.browser.settle();
  }
  const nextHole = async (tab) => tab.lobby.choose(await findHole(tab.store, "golf", "r"));
  const scoresOf = async (browser) =>
    holesOf(await summariesOf(browser), "r").flatMap(({ score }) => score ?? []);

  test("goes on from an old hole to the one that is open, and scores no untouched hole", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf");
    await tab.lobby.choose(firstHole("golf", "r"));
    const { id } = tab.attempt;
    await giveUpAfter(tab, "draw");
    await nextHole(tab);
    const again = await browser.open("golf", { id });
    await nextHole(again);
    expect(again.attempt).toMatchObject({ id: tab.attempt.id, origin: { hole: 2 } });
    expect(await scoresOf(browser)).toEqual([35]);
  });

  test("keeps the deal of a hole that format 1 dealt at random, and the better of two givings-up", async () => {
    const browser = new Browser();
    const tab = await browser.open("golf");
    await tab.backup.import(
      fileOf([record("old", "golf", 4, "", { origin: { kind: "round", round: "r", hole: 1 } })]),
    );
    await nextHole(tab);
    await giveUpAfter(tab, "4C-w");
    tab.lobby.restart();
    await giveUpAfter(tab, "4C-w", "5H-w");
    tab.play.undo(2);
    await giveUpAfter(tab);
    expect(await scoresOf(browser)).toEqual([33]);
  });
});
