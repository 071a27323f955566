import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS } from "../../src/games/position.ts";
import { firstLoadBytes } from "./support/first-load.ts";
import { SITE } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every page has its own title, description and picture, and every game its guide", async ({
    page,
    request,
  }) => {
    const meta = (name) =>
      page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute("content");
    const seen = [];
    for (const path of ["./", "stats/", "learn/", "puzzles/", "solve/", ...GAME_IDS.map((id) => `${id}/`)]) {
      await page.goto(path);
      const picture = new URL(await meta("og:image"), page.url()).href;
      await expect(await request.get(picture)).toBeOK();
      seen.push(await page.title(), await meta("description"), picture);
      if (!GAME_IDS.includes(path.slice(0, -1))) continue;
      await expect(page.getByRole("heading", { level: 2 })).toContainText([
        "How to play",
        "Layout",
        "Strategy",
      ]);
      await expect(page.getByRole("article")).toContainText(/[\d.]+% can be won/);
      await expect(page.getByRole("article").getByRole("link")).toHaveCount(GAME_IDS.length - 1);
    }
    expect(new Set(seen).size).toBe(seen.length);
  });
});

for (const game of ["somerset", "golf"]) {
  test(`${game} can be played on 60 KB`, async ({ page, player }) => {
    expect(await firstLoadBytes(player, game)).toBeLessThanOrEqual(60_000);
    await player.open(`${game}/?deal=2`);
    await page.keyboard.press(game === "golf" ? "Space" : "2");
    await expect(player.gauge("Moves")).toHaveText("1");
  });
}

test("the security policy refuses a script that is not ours", async ({ page, player, faults }) => {
  await player.open("golf/");
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(faults.splice(0)).toHaveLength(1);
});

const WINDOWS = [
  [360, 640],
  [844, 390],
  [768, 1024],
  [1440, 900],
];

for (const game of ["king-albert", "golf", "klondike-3", "pyramid"]) {
  test(`the table of ${game} and its toolbar fit every window`, async ({ page, player }) => {
    const outside = () =>
      page.$$eval(".card, .tool, .gauge, .deal-chip", async (elements) => {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return elements.flatMap((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ? element.outerHTML : [];
        });
      });
    await player.open(`${game}/?deal=2`);
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      expect(await outside(), `${width} × ${height}`).toEqual([]);
    }
  });
}

test("settings change the table at once, and are kept", { tag: "@main" }, async ({ page, player }) => {
  await player.open("golf/?deal=4");
  const inkOf = (card) =>
    player
      .card(card)
      .locator("svg")
      .evaluate((face) => getComputedStyle(face).fill);
  const stockX = async () => (await page.locator("[data-slot=s]").boundingBox()).x;
  const [red, rightHanded] = [await inkOf("8D"), await stockX()];
  await player.menu("Settings");
  for (const name of [
    "Four-colour pack",
    "Left-handed layout",
    "stock face down",
    "Hide the clock",
    "Quiet sounds",
    "Single-key",
  ]) {
    // Playwright scrolls Firefox to bring each under the last click, which would make a double click of the two.
    await page.getByLabel(name).press("Space");
  }
  await page.getByLabel("Dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(await inkOf("8D")).not.toBe(red);
  expect(await stockX()).toBeLessThan(rightHanded);
  await expect(page.locator("[data-pile=s]")).toHaveCount(0);
  await expect(player.gauge("Time")).toHaveCount(0);
  await player.click("4C");
  await page.keyboard.press("d");
  await expect(player.gauge("Moves")).toHaveText("1");
});

test("feedback prepares a report with the version and the exact position", async ({ page, player }) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await player.open("somerset/?deal=2");
  await player.drag("JS-t1");
  await player.menu("Something odd, or an idea?");
  await expect(page.getByLabel("This goes with it")).toHaveValue(
    /Openhand \d+\.\d+\.\d+\n\S+\?deal=2#moves=JS-t1&at=1\n/,
  );
  await expect(player.dialog.getByRole("status")).toContainText("This site has no address for reports.");
  await expect(player.button("Copy report")).toBeVisible();
  await player.button("Share").click();
  expect(await page.evaluate(() => window.shared.text)).toContain("#moves=JS-t1");

  await page.route("**/feedback.json", (route) => route.fulfill({ json: { address: "cards@example.org" } }));
  await page.keyboard.press("Escape");
  await player.menu("Something odd, or an idea?");
  await expect(page.getByRole("link", { name: "Send report" })).toHaveAttribute(
    "href",
    /^mailto:cards@.*JS-t1/,
  );
});

test("the footer leads to the licence of everything that the site ships", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Licences" }).click();
  const inWorker = readFileSync(join(SITE, "sw.js"), "utf8")
    .match(/workbox:[a-z-]+/g)
    .map((name) => name.replace(":", "-"));
  for (const name of ["openhand", "preact", "valibot", "idb", "lucide", "comlink", "barlow", ...inWorker])
    await expect(
      page.locator(".licence", { has: page.getByRole("heading", { name }) }).first(),
    ).toContainText(/copyright/i);
});

test("iOS is told not to enlarge text when the phone is turned", () => {
  const assets = join(SITE, "assets");
  const styles = readdirSync(assets)
    .filter((name) => name.endsWith(".css"))
    .map((name) => readFileSync(join(assets, name), "utf8"));
  expect(styles.join()).toContain("-webkit-text-size-adjust:100%");
});

test("an unexpected error offers a report, and keeps the game", async ({ page, player }) => {
  await player.open("somerset/?deal=2");
  await player.drag("JS-t1");
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new Error("planted") })));
  await expect(page.getByLabel("This goes with it")).toHaveValue(/planted/);
  await player.button("Close").click();
  await player.drag("TH-t1");
  await player.expectIn("TH", "t1");
});
