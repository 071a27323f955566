import { expectTotal } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

/** Playwright's own way back waits for a load event, which a page restored from the cache does not fire. */
async function comeBack(page, path) {
  await page.evaluate(() => history.back());
  await expect
    .poll(() => page.evaluate(() => window.wasHere && location.pathname).catch(() => "navigating"))
    .toBe(path);
}

async function leaveFor(page, url) {
  await page.evaluate((href) => Object.assign(window, { wasHere: true }).location.assign(href), url);
  await page.waitForURL(`**${url}`);
}

const read = (page, selector) => () =>
  page.evaluate((query) => document.querySelector(query)?.textContent, selector).catch(() => "navigating");

test("pages come back from the back/forward cache up to date, and hold no lock meanwhile", async ({
  page,
  player,
}) => {
  await page.goto("stats/");
  await page.getByText("Nothing yet.").waitFor();
  await leaveFor(page, "/golf/?deal=4");
  await player.table.waitFor();
  await player.key("4C-w");
  await player.menu("Give up");
  await leaveFor(page, "/stats/?again");
  await expectTotal(page, "golf", "Played", "1");
  await comeBack(page, "/golf/");
  await page.keyboard.type("u ");
  await expect.poll(read(page, "[aria-live]")).toContain("15 left in the stock");
  await comeBack(page, "/stats/");
  await expect.poll(read(page, ".history li")).toMatch(/2 moves.*Unfinished/);
});
