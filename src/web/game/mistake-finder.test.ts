import { expect, test } from "vitest";
import { analystOf } from "../../../test/support/analyst.ts";
import { Browser } from "../../../test/support/web.ts";
import { missedThemes } from "../progress/missed-themes.ts";
import { isNewTo } from "../progress/newcomer.ts";
import { MistakeFinder } from "./mistake-finder.ts";

/** Somerset 10 is lost by this first move. */
const BLUNDER = "5C-t8";

async function watched(browser, game, deal, network) {
  const tab = await browser.open(game, { deal });
  const finder = new MistakeFinder({ ...tab, analyst: analystOf(tab, network) });
  const found = () => finder.work.then(() => tab.practice.load("mistake"));
  return { tab, finder, found };
}

test("a mistake is kept when the game ends and not before, once for its position, and changes no figure", async () => {
  const browser = new Browser();
  const { tab, finder, found } = await watched(browser, "somerset", 10);
  await tab.move(BLUNDER);
  expect(await found()).toEqual([]);
  tab.play.giveUp();
  const { log } = tab.attempt;
  expect(await found()).toMatchObject([{ game: "somerset", start: 10, move: BLUNDER, marks: [] }]);
  expect([finder.waiting.value, tab.attempt.log]).toEqual([1, log]);
  tab.lobby.restart();
  await tab.move(BLUNDER);
  tab.play.giveUp();
  expect(missedThemes(await found())).toEqual([
    { theme: "parent", game: "somerset", mistakes: 1, puzzles: 0 },
  ]);
  expect([...browser.localStorage.items.keys()].join()).not.toContain("unreviewed");
});

test("a mistake that was taken back is found in a game that is left", async () => {
  const { tab, found } = await watched(new Browser(), "somerset", 10);
  await tab.move(BLUNDER);
  tab.play.undo();
  tab.lobby.newDeal();
  expect(await found()).toMatchObject([{ move: BLUNDER }]);
});

test("a game that could not be looked through waits for the next visit", async () => {
  const browser = new Browser();
  const { tab, found } = await watched(browser, "somerset", 10, { isDown: true });
  await tab.move(BLUNDER);
  tab.play.giveUp();
  await browser.clock.pass(10_000);
  expect(await found()).toEqual([]);
  tab.close();
  expect(await (await watched(browser, "somerset", 2)).found()).toMatchObject([{ move: BLUNDER }]);
});

test.each([
  [false, true],
  [true, false],
])("with Golf's stock face down %s, mistakes are kept: %s", async (stockFaceDown, areKept) => {
  const browser = new Browser();
  browser.page().settings.change({ stockFaceDown });
  const { tab, found } = await watched(browser, "golf", 4);
  await tab.move(...Array(16).fill("draw"));
  tab.lobby.newDeal();
  expect((await found()).length > 0).toBe(areKept);
});

test("a player is new to a game until a move in it, or one of its lessons", async () => {
  const tab = await new Browser().open("golf");
  expect(await isNewTo("golf", tab)).toBe(true);
  await tab.move("draw");
  const marks = [{ at: 1, result: "solved" }];
  await tab.practice.add({ version: 2, id: "lesson/raglan-moves", kind: "lesson", game: "raglan", marks });
  expect(await Promise.all(["golf", "raglan", "somerset"].map((game) => isNewTo(game, tab)))).toEqual([
    false,
    false,
    true,
  ]);
});
