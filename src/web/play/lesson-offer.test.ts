import { expect, test } from "vitest";
import { Browser } from "../../../test/support/web.ts";
import { offerLesson } from "./lesson-offer.ts";

const lessonOf = (game) => ({
  version: 2,
  id: `lesson/${game}-moves`,
  kind: "lesson",
  game,
  marks: [{ at: 1, result: "solved" }],
});

async function isOffered(browser, game) {
  const offer = offerLesson(game, browser.page());
  expect(offer.value).toBe(false);
  await browser.settle();
  return offer.value;
}

test("a lesson is offered at every visit until the first move", async () => {
  const browser = new Browser();
  await browser.open("golf");
  const tab = await browser.open("golf", { deal: 4 });
  const offer = offerLesson("golf", tab);
  await browser.settle();
  expect(offer.value).toBe(true);
  await tab.move("4C-w");
  tab.lobby.newDeal();
  expect(offer.value).toBe(false);
  expect(await isOffered(browser, "golf")).toBe(false);
});

test("a game that was played before lessons were offered counts, for that game alone", async () => {
  const browser = new Browser();
  await browser.open("golf");
  await (await browser.open("golf", { deal: 4 })).move("4C-w");
  expect(await isOffered(browser, "golf")).toBe(false);
  expect(await isOffered(browser, "somerset")).toBe(true);
});

test.each([false, true])("a lesson counts for its own game alone (database full: %s)", async (isFull) => {
  const browser = new Browser();
  browser.isFull = isFull;
  await browser.page().practice.add(lessonOf("klondike-3"));
  expect(await isOffered(browser, "klondike-3")).toBe(false);
  expect(await isOffered(browser, "klondike")).toBe(true);
});

test("storage that cannot be read makes nobody a newcomer, and settles nothing", async () => {
  const browser = new Browser();
  browser.drops = Infinity;
  expect(await isOffered(browser, "golf")).toBe(false);
  browser.drops = 0;
  expect(await isOffered(browser, "golf")).toBe(true);
});
