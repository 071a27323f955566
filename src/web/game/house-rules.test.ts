import { expect, test } from "vitest";
import { readData } from "../../../test/support/coach.ts";
import { record, winOf } from "../../../test/support/fixtures.ts";
import { Browser, fileOf } from "../../../test/support/web.ts";
import { dealPosition } from "../../games/referee.ts";
import { ALL_GAMES } from "../../games/registry.ts";
import { solve } from "../../solver/solve.ts";
import { vegasTotal } from "../../stats/totals.ts";
import { Unreachable } from "../base/fetching.ts";
import { SolverService } from "../solver/service.ts";
import { loadSummaries } from "../storage/summaries.ts";

const WRAP = "golf:wrap=yes";

async function dealUnder(tab, variant) {
  tab.browser.clock.time += 1000;
  tab.dealer.chooseRules(variant);
  tab.lobby.newDeal();
  await tab.browser.settle();
}

test("choosing rules deals a game that can be won, keeps the old one, and is remembered", async () => {
  const browser = new Browser();
  const tab = await browser.open("freecell", { deal: 1 });
  await tab.move("6S-c4");
  await dealUnder(tab, "freecell:cells=1");
  expect(tab.attempt).toMatchObject({ game: "freecell:cells=1", origin: { kind: "winnable" } });
  expect(solve(tab.position).verdict).toBe("winnable");
  expect(tab.notices.note.text).toBe("Your last game is kept.");

  const later = await browser.open("freecell");
  expect(later.attempt.id).toBe(tab.attempt.id);
  later.lobby.newDeal();
  await browser.settle();
  expect(later.attempt.game).toBe("freecell:cells=1");
  expect(later.attempt.start).not.toBe(tab.attempt.start);
  expect((await later.store.latest("freecell")).history.line.steps[0].move).toBe("6S-c4");
});

test("the daily deal is the standard game, and the next deal has the player's rules again", async () => {
  const tab = await new Browser().open("golf");
  await dealUnder(tab, WRAP);
  await tab.lobby.choose(await tab.dealer.ofDay("2026-12-25"));
  expect([tab.attempt.game, tab.position.variant]).toEqual(["golf", undefined]);
  tab.lobby.newDeal();
  await tab.browser.settle();
  expect(tab.attempt.game).toBe(WRAP);
});

test("a true shuffle is chosen for each variant apart", async () => {
  const tab = await new Browser().open("golf");
  tab.dealer.choose("any");
  await dealUnder(tab, WRAP);
  expect(tab.attempt.origin.kind).toBe("winnable");
  tab.dealer.choose("any");
  tab.lobby.newDeal();
  expect(tab.attempt).toMatchObject({ game: WRAP, origin: { kind: "shuffle" } });
});

test("a search that ends after the player has gone to another deal changes nothing", async () => {
  const tab = await new Browser().open("golf");
  let answer = () => {};
  tab.dealer.sources.winnable = () => new Promise((resolve) => (answer = resolve));
  await dealUnder(tab, WRAP);
  expect(tab.notices.note.busy).toBe(true);
  await tab.lobby.choose({ game: "golf", start: 4, origin: { kind: "link" } });
  answer(18);
  await tab.browser.settle();
  expect(tab.attempt).toMatchObject({ game: "golf", start: 4 });
});

test("a search that cannot start says so, and can be tried again", async () => {
  const tab = await new Browser().open("golf", { deal: 4 });
  const { sources } = tab.dealer;
  sources.winnable = () => Promise.reject(new Unreachable("The coach"));
  await dealUnder(tab, WRAP);
  expect(tab.attempt.start).toBe(4);
  sources.winnable = async () => 18;
  tab.notices.note.actions[0].run();
  await tab.browser.settle();
  expect(tab.attempt).toMatchObject({ game: WRAP, start: 18 });
});

test("a remembered variant that this release lacks gives the standard game", async () => {
  const browser = new Browser();
  await browser.page().backup.import(fileOf([], { settings: { variants: { golf: "golf:jokers=2" } } }));
  expect((await browser.open("golf")).attempt.game).toBe("golf");
});

test("statistics are kept apart by variant, and a later release's variant is left alone", async () => {
  const browser = new Browser();
  const { deal, moves } = winOf("golf");
  const attempts = [WRAP, "golf:jokers=2"].map((game) => record(game, game, deal, moves.join(" ")));
  await browser.page().backup.import(fileOf([...attempts, record("lost", "golf", deal, "draw give-up")]));
  expect(await browser.totals(WRAP)).toMatchObject({ played: 1, won: 1 });
  expect(await browser.totals("golf")).toMatchObject({ played: 1, won: 0 });
  expect(browser.page().store.setAsideCount.value).toBe(0);
});

test("points reach the statistics, even from a result that was cached without them", async () => {
  const browser = new Browser();
  const tab = await browser.open("klondike", { deal: 1 });
  await tab.move("draw");
  const {
    summaries: [summary],
  } = await loadSummaries(tab.store);
  await browser.settle();
  await tab.database.transact("readwrite", (writing) =>
    writing.objectStore("summaries").put({ id: summary.id, version: 2, logLength: summary.logLength }),
  );
  expect((await loadSummaries(tab.store)).summaries[0].points).toBe(30);
});

test("the Vegas total counts each deal that was begun, and a fork once", async () => {
  const browser = new Browser();
  const game = "klondike:passes=1";
  const logs = { a: "AH-f", "a~1": "draw", b: "AH-f AS-f give-up", c: "" };
  await browser
    .page()
    .backup.import(fileOf(Object.entries(logs).map(([id, log]) => record(id, game, 1, log))));
  expect(vegasTotal((await loadSummaries(browser.page().store, game)).summaries)).toBe(-47 - 42);
});

test.each(ALL_GAMES.filter(({ houseRules }) => houseRules))(
  "the worker finds a winnable deal of $variant",
  ({ variant }) => {
    const deal = new SolverService().findWinnable(variant, 500_001);
    expect(solve(dealPosition(variant, deal)).verdict).toBe("winnable");
  },
);

test("every deal that is listed as rare can be won", () => {
  const listed = Object.entries(readData("rare-deals")).flatMap(([game, deals]) =>
    deals.map((deal) => dealPosition(game, deal)),
  );
  expect(new Set(listed.map((position) => solve(position).verdict))).toEqual(new Set(["winnable"]));
});
