import { GAME_IDS } from "../../src/games/position.ts";
import { GAMES } from "../../src/games/registry.ts";
import { record } from "../support/fixtures.ts";
import { plant } from "./support/storage.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use(PHONE);

const TITLES = new Set(GAME_IDS.map((id) => GAMES[id].title));
const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom + scrollY);

test("on a phone every game is within one screen's scroll, with our own two in front", async ({ page }) => {
  await page.goto("./");
  const names = page.locator(".tile h3");
  await expect(names).toHaveCount(TITLES.size);
  await expect(names).toContainText(["Somerset", "Golf", "Klondike"]);
  await expect(page.getByRole("link", { name: /^Klondike The classic Solitaire/ })).toBeInViewport();
  expect(await bottomOf(page.locator(".tiles"))).toBeLessThan(2 * PHONE.viewport.height);
  await expect(page.locator("#yours")).toBeEmpty();
});

test("someone who comes back sees their own games first, the latest in front", async ({ page, player }) => {
  await plant(page, [
    record("old", "golf", 4, "draw"),
    record("lost", "pyramid", 4, "draw give-up", { seenAt: 2 }),
    record("new", "freecell:cells=2", 1, "6S-c1", { seenAt: 3 }),
  ]);
  await page.goto("./");
  const links = page.locator("#yours a");
  await expect(links).toContainText([
    "2 cells",
    "Golf",
    "FreeCell deal",
    "Pyramid deal",
    "Golf deal",
    "Puzzle of the day",
  ]);
  await expect(links.last()).toBeInViewport();
  await expect(links.nth(2)).toHaveAttribute("href", /freecell\/\?daily=[\d-]{10}$/);
  await links.first().tap();
  await player.expectIn("6S", "c1");
});

test("every kind of page links to Learn, Puzzles and Solve", async ({ page }) => {
  for (const path of [
    "./",
    "golf/",
    "stats/",
    "learn/",
    "learn/golf-moves/",
    "puzzles/",
    "solve/",
    "licences/",
  ]) {
    await page.goto(path);
    await expect(page.getByRole("navigation", { name: "Site" }).getByRole("link"), path).toContainText([
      "Learn",
      "Puzzles",
      "Solve",
    ]);
  }
});
