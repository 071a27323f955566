import { expectTotal } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

/** Locators lose their way on a page that comes back from the cache, so these ask the page itself. */
const expectOf = (page, ask, argument) =>
  expect.poll(() => page.evaluate(ask, argument).catch(() => undefined));
const expectText = (page, selector) =>
  expectOf(page, (query) => document.querySelector(query)?.textContent, selector);

/** Leaves and comes back. Chromium drops a page that is left in the middle of a write, so it may take a second try. */
async function visitElsewhere(page, url, meanwhile) {
  await expect(async () => {
    const here = await page.evaluate(() => location.href);
    await page.evaluate(
      (href) => void setTimeout(() => Object.assign(window, { wasHere: true }).location.assign(href)),
      url,
    );
    await page.waitForURL(`**${url}`);
    await meanwhile();
    await page.evaluate(() => void setTimeout(() => history.back()));
    await expectOf(page, () => document.querySelector("[data-status], .history") && location.href).toBe(here);
    expect(await page.evaluate(() => window.wasHere)).toBe(true);
  }).toPass();
}

test("a game holds no lock from the back/forward cache, and saves again on its return", async ({
  page,
  player,
}) => {
  await player.open("golf/?deal=4");
  await player.key("4C-w");
  await player.menu("Give up");
  await visitElsewhere(page, "/stats/", () => expectTotal(page, "golf", "Played", "1"));
  await page.keyboard.type("u ");
  await expectText(page, "[aria-live]").toContain("15 left in the stock");
  await expectOf(page, () => Object.keys(localStorage).filter((key) => key.includes("unsaved"))).toEqual([]);
});

test("statistics are up to date after Back", async ({ page, player }) => {
  await page.goto("stats/");
  await page.getByText("Nothing yet.").waitFor();
  await visitElsewhere(page, "/golf/?deal=4", async () => {
    await player.table.waitFor();
    await player.key("draw");
  });
  await expectText(page, ".history li").toContain("Unfinished");
});
