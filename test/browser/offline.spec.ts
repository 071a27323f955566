import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS } from "../../src/games/position.ts";
import { Player } from "./support/player.ts";
import { SITE, serve } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

test.use({ serviceWorkers: "allow" });

/** A copy of the site below a sub-path, visited once. */
async function visitCopy(page, info) {
  const folder = info.outputPath("host/cards/openhand");
  cpSync(SITE, folder, { recursive: true, filter: (file) => !file.endsWith(".gz") });
  const host = await serve(info.outputPath("host"));
  const root = `${host.url}cards/openhand/`;
  await page.goto(root);
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    while (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  return { folder, host, root };
}

test("after one visit under a sub-path, everything works with no network", async ({ page, player }, info) => {
  const { host, root } = await visitCopy(page, info);
  host.close();
  for (const game of GAME_IDS) {
    await player.open(`${root}${game}/?deal=5`);
    await expect(player.table).toHaveAttribute("data-deal", "5");
  }
  await player.open(`${root}golf?daily=2026-12-25`);
  await expect(page).toHaveURL(`${root}golf/?daily=2026-12-25`);
  await player.showHint();
  await player.open(`${root}usk/?deal=2#moves=JS-t1+TH-t1+JH-t2+6C-t9`);
  await expect(page.getByRole("heading", { name: "Move 4 lost the game" })).toBeVisible();
  await expect(page.locator("#court-KS")).toBeAttached();
  await player.open(`${root}learn/golf-moves/`);
  await player.open(`${root}puzzles?daily=2026-12-25`);
  await page.getByRole("link", { name: "your statistics" }).click();
  await expect(page.getByRole("heading", { name: "History" })).toBeVisible();
});

test("what is kept for offline play is under 3 MB, even uncompressed", () => {
  const kept = [...readFileSync(join(SITE, "sw.js"), "utf8").matchAll(/url:"([^"]+)"/g)];
  expect(kept.length).toBeGreaterThan(GAME_IDS.length);
  expect(kept.reduce((sum, [, path]) => sum + statSync(join(SITE, path)).size, 0)).toBeLessThan(3_000_000);
});

test("an update waits until the old version's tabs have closed", async ({ page, context, player }, info) => {
  const { folder, host, root } = await visitCopy(page, info);
  await player.open(`${root}golf/?deal=4`);
  await player.key("4C-w");

  const rewrite = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  rewrite("golf/index.html", "<title>", "<title>Updated ");
  rewrite("sw.js", /(url:"golf\/index.html",revision:")\w+/, "$1updated");
  // The old version's scripts are gone from the host, as after any release.
  rmSync(join(folder, "assets"), { recursive: true });
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  await player.key("5H-w");
  await page.reload();
  await player.expectIn("5H", "w");
  await expect(page).toHaveTitle(/^Golf/);

  await page.close();
  await expect(async () => {
    const next = new Player(await context.newPage());
    await next.open(`${root}golf/`);
    const [title, layout] = [await next.page.title(), await next.layout()];
    await next.page.close();
    expect([title, layout]).toEqual([expect.stringMatching(/^Updated/), expect.arrayContaining(["5H@w"])]);
  }).toPass();
  host.close();
});

test("the site can be installed", async ({ page, context, request }) => {
  await page.goto("./");
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src } of icons) await expect(await request.get(src)).toBeOK();
});
