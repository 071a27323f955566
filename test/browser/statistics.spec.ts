import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { storedFixture } from "../support/fixtures.ts";
import { expectTotal, importFile, openStats, plant, stored } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

const EXPORT = storedFixture("export-v1");
const DATABASE = storedFixture("browser-v1");

const outcome = (page) => page.getByRole("status");

async function expectFixtureWhole(page) {
  await expect(page.locator(".history .result")).toHaveText([
    "Unfinished",
    "Unfinished",
    "Given up: unwinnable",
    /^\d+ left, \d+ over par$/,
    "Won",
    "Won with hints",
    "Won",
  ]);
  await expectTotal(page, "somerset", "Played", "2");
  await expectTotal(page, "somerset", "Win rate", "100%");
  await expectTotal(page, "golf", "Won", "2");
  await expectTotal(page, "golf", "Won unaided", "1");
  await expect(page.getByRole("figure", { name: /^Cards over par/ })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-felt", "blue");
  await expect(page.getByRole("alert")).toBeEmpty();
}

test("what version 1 stored opens whole, and any attempt reopens or is reviewed", { tag: "@main" }, async ({
  page,
  player,
}) => {
  await openStats(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries), DATABASE.localStorage);
  await plant(page, DATABASE.attempts);
  await expectFixtureWhole(page);

  await page.getByRole("link", { name: "Open Somerset · Deal 2" }).click();
  await player.expectWon();
  await openStats(page);
  await page.getByRole("link", { name: "Review Somerset · Deal 7" }).click();
  await expect(page.getByRole("heading", { name: "This deal could never be won" })).toBeVisible();
  await player.open("klondike-3/");
  await expect(player.button("Redo")).toBeEnabled();
});

test("version 1's export imports whole, twice changes nothing, and it exports again", async ({ page }) => {
  await openStats(page);
  await importFile(page, EXPORT);
  await expect(outcome(page)).toHaveText(`Imported ${EXPORT.attempts.length} games.`);
  await expectFixtureWhole(page);
  await importFile(page, EXPORT);
  await expect(outcome(page)).toHaveText("Every game in that file was here already.");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const again = JSON.parse(readFileSync(await download.path(), "utf8"));
  const attempts = EXPORT.attempts.map((old) => ({
    ...old,
    version: 2,
    begunAt: old.createdAt,
    settledAt: old.seenAt,
  }));
  expect(again).toEqual({ ...EXPORT, version: 2, exportedAt: again.exportedAt, attempts, practice: [] });
});

test("an import merges with what is here, and shows in the calendar", async ({ page, player }) => {
  await page.clock.setFixedTime("2026-12-26T12:00:00");
  await player.open("tripeaks/?deal=1");
  await page.keyboard.press("Space");
  await openStats(page);
  await importFile(page, EXPORT);
  await expect(page.locator(".history li")).toHaveCount(8);
  await expect(page.getByRole("link", { name: "25 December: won" })).toBeVisible();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});

test("a wrong, damaged, newer or huge file gets a plain message and changes nothing", async ({
  page,
}, info) => {
  await openStats(page);
  const lastDamaged = EXPORT.attempts.with(-1, { ...EXPORT.attempts.at(-1), log: "KS-f" });
  for (const [content, message] of [
    [JSON.stringify(EXPORT).slice(0, -9), "not an Openhand export, or it is damaged"],
    [{ ...EXPORT, version: 99 }, "newer version"],
    [[1, 2, 3], "not an Openhand export"],
    [{ ...EXPORT, attempts: lastDamaged }, `Game ${lastDamaged.length} in that file is damaged`],
  ]) {
    await importFile(page, content);
    await expect(outcome(page)).toContainText(message);
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 201 * 2 ** 20);
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(outcome(page)).toHaveText("That file is over the limit of 200 MB. Nothing was changed.");
  expect(await stored(page)).toEqual([]);
  await expect(page.locator("html")).toHaveAttribute("data-felt", "green");
});
