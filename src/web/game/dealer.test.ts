import { expect, test } from "vitest";
import { record, winOf } from "../../../test/support/fixtures.ts";
import { Browser, fileOf } from "../../../test/support/web.ts";

const GOLF = winOf("golf");
const won = (id, extra) => record(id, "golf", GOLF.deal, GOLF.moves.join(" "), extra);
const GENTLE = { origin: { kind: "grade", grade: "gentle" } };

async function browserWith(attempts, settings = {}) {
  const browser = new Browser();
  await browser.page().backup.import(fileOf(attempts, { settings }));
  return browser;
}

const gradeOpened = async (browser, game) => (await browser.open(game)).attempt.origin.grade;

test.each([
  ["a newcomer", [], "gentle"],
  ["someone who has only lost", [record("a", "golf", GOLF.deal, "draw give-up")], "gentle"],
  ["someone who won before they met Gentle", [won("a"), won("b", { ...GENTLE, seenAt: 2 })], "easy"],
  ["someone who began on Gentle and has won", [won("a", GENTLE), won("b", { seenAt: 2 })], "gentle"],
])("the usual grade for %s", async (_, attempts, grade) => {
  const browser = await browserWith(attempts);
  expect(await gradeOpened(browser, "golf")).toBe(grade);
  expect(await gradeOpened(browser, "somerset")).toBe("gentle");
  expect(await gradeOpened(browser, "pyramid")).toBe("easy");
});

test("format 1's choice holds in every game, until one has its own", async () => {
  const browser = await browserWith([], { grade: "hard" });
  const tab = await browser.open("golf");
  expect(tab.attempt.origin.grade).toBe("hard");
  tab.dealer.choose("gentle");
  expect((await tab.reload()).dealer.grade).toBe("gentle");
  expect(await gradeOpened(browser, "somerset")).toBe("hard");
});

test("a link's grade lasts for the page or until a choice, and is never stored", async () => {
  const tab = await new Browser().open("golf");
  tab.dealer.choose("medium");
  tab.dealer.linkedGrade = "hard";
  expect(tab.dealer.next().origin.grade).toBe("hard");
  expect((await tab.browser.open("golf")).dealer.grade).toBe("medium");
  tab.dealer.choose("any");
  expect(tab.dealer.next().origin).toEqual({ kind: "shuffle" });
});
