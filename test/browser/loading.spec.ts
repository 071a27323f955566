import { firstLoadBytes } from "./support/first-load.ts";
import { stored } from "./support/storage.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use(PHONE);

test("a newcomer's offer of a lesson needs only the first load", async ({ page, player }) => {
  await firstLoadBytes(player, "golf");
  await expect(page.getByRole("link", { name: "Take a lesson" })).toBeVisible();
});

test("a player whom only the database knows never glimpses the offer", async ({ page, player }) => {
  await player.open("golf/?deal=4");
  await player.key("4C-w");
  await expect.poll(() => stored(page)).toHaveLength(1);
  await page.evaluate(() => localStorage.removeItem("openhand:knows:golf"));
  await page.addInitScript(() =>
    new MutationObserver(() => {
      window.wasOffered ||= document.querySelector(".lesson-offer") !== null;
    }).observe(document, { childList: true, subtree: true }),
  );
  await player.open("golf/?deal=5");
  await page.waitForFunction(() => localStorage["openhand:knows:golf"]);
  await page.keyboard.press("Space");
  await expect(player.gauge("Moves")).toHaveText("1");
  expect(await page.evaluate(() => window.wasOffered)).toBe(false);
});

for (const game of ["somerset", "golf", "pyramid"]) {
  test(`the first table of ${game} does not wait for locale data`, async ({ page, player }) => {
    await page.addInitScript(() => {
      Number.prototype.toLocaleString = () => {
        throw new Error("The first number formatted by locale takes as long as the rest of the table.");
      };
    });
    await firstLoadBytes(player, game);
  });
}

test("the court pictures leave the network to the first puzzle", async ({ page, player }) => {
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/courts|golf\.json/) ?? [])));
  await player.open("puzzles/?game=golf");
  await expect(page.locator("#glyphs symbol")).toHaveCount(12);
  expect(asked).toEqual(["golf.json", "courts"]);
});

test("a game's script begins with its hint to the compiler", async ({ page, request }) => {
  await page.goto("golf/");
  const script = await request.get(await page.$eval("script[type=module]", ({ src }) => src));
  expect(await script.text()).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});

test("the table's styles outrank those that every page shares", async ({ player }) => {
  await player.open("pyramid/");
  await expect(player.button("Draw")).toHaveCSS("background-color", "rgb(255, 209, 102)");
});
