import { LESSONS } from "../../src/coach/practice/lessons/all.ts";
import { record, storedFixture } from "../support/fixtures.ts";
import { faultsOnScreen } from "./support/faults-on-screen.ts";
import { plant } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

/** What Safari's bars leave of the smallest iPhones, upright and sideways. */
const SIZES = [
  [320, 548],
  [375, 553],
  [390, 664],
  [568, 320],
  [667, 331],
];

const ROUND = { origin: { kind: "round", round: "r", hole: 1 }, seenAt: 2 };
const WASTED_STOCK = Array(16).fill("draw").join(" ");

async function inspect(page, name) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    expect.soft(await page.evaluate(faultsOnScreen), `${name} at ${width} × ${height}`).toEqual([]);
  }
}

test("on the smallest screens nothing is covered, clipped or out of view", async ({ page, player }) => {
  await test.step("the pages", async () => {
    const played = record("klondike", "klondike", 1, "draw");
    await plant(page, [
      ...storedFixture("browser-v1").attempts,
      played,
      record("hole", "golf", 4, WASTED_STOCK, ROUND),
    ]);
    await inspect(page, "statistics");
    await page.goto("./");
    await page.getByRole("link", { name: "Resume round" }).waitFor();
    await inspect(page, "home");
    await page.goto("no-such-page");
    await inspect(page, "not found");
  });

  await test.step("the tables, with their longest names and notes", async () => {
    for (const game of ["pyramid", "tripeaks", "klondike-3"]) {
      await player.open(`${game}/?daily=2031-09-28`);
      await player.showHint();
      await inspect(page, game);
    }
    await page.evaluate(() => {
      const settings = JSON.parse(localStorage["openhand:settings"]);
      localStorage["openhand:settings"] = JSON.stringify({ ...settings, showPoints: true, vegas: true });
    });
    for (const path of [
      "tripeaks/?deal=2",
      "klondike-3/?deal=888888&passes=3",
      "freecell/?deal=888888&build=suit&cells=6",
    ]) {
      await player.open(path);
      await player.menu("Rules");
      await inspect(page, `the rules of ${path}`);
      await page.keyboard.press("Escape");
      await inspect(page, path);
    }
    await player.open("somerset/?deal=2");
    await player.play(["JS-t1", "TH-t1", "JH-t2", "6C-t9"]);
    await player.note.getByRole("button", { name: "Review" }).waitFor();
    await inspect(page, "a dead end");
    await player.menu("Can I still win?");
    await player.button("Show me why").waitFor();
    await inspect(page, "a lost game");
    await player.button("Show me why").click();
    await page.getByRole("heading", { name: "Why it fails" }).waitFor();
    await player.button("Pause").click();
    await inspect(page, "Show me why");
    await player.button("Back").click();
    await inspect(page, "a mistake");
  });

  await test.step("the dialogs", async () => {
    await player.open("golf/?deal=abc");
    await player.dialog.waitFor();
    await inspect(page, "a bad address");
    await page.keyboard.press("Escape");
    await player.button("More").click();
    await inspect(page, "More");
    for (const item of ["Settings", "Keys", "Something odd, or an idea?", "Choose a deal", "Enter a deal"]) {
      await page.keyboard.press("Escape");
      await player.menu(item);
      if (item === "Enter a deal") await page.getByRole("textbox").fill("Foundations: TH\nAS 2S QX");
      await inspect(page, item);
    }
    await page.keyboard.press("Escape");
  });

  await test.step("the end screens and the review", async () => {
    await player.open("golf/?daily=2026-12-25");
    await page.keyboard.type("  ");
    await player.menu("Give up");
    await inspect(page, "a daily deal's end");
    await player.open("golf/#attempt=hole");
    await player.button("Back to par").waitFor();
    await inspect(page, "a hole's end");
    await player.button("Review").click();
    await player.button("Show me why").waitFor();
    await inspect(page, "the review");
    await player.button("Try again from here").click();
    await page.getByRole("switch").click();
    await page.getByRole("list", { name: "Every move" }).waitFor();
    await inspect(page, "a retry");
    await player.button("Show me").click();
    await player.button("Pause").click();
    await inspect(page, "Show me");
  });

  await test.step("the lessons and the puzzles", async () => {
    await page.goto("learn/");
    await inspect(page, "the lessons");
    const wordiest = LESSONS.toSorted((a, b) => b.task.length - a.task.length)[0];
    await player.open(`learn/${wordiest.id}/`);
    await inspect(page, "a lesson");
    await player.open("puzzles/?game=somerset&id=10-");
    await player.drag("5C-t8");
    await page.locator("[data-mark=named]").first().waitFor();
    await inspect(page, "a wrong try");
    await player.button("More").click();
    await inspect(page, "choosing a puzzle");
  });
});
